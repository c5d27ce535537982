package dev.counters.mybatis;

import dev.counters.devservers.DevServer;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.jdbc.fixture.ContractMapping;
import dev.counters.testkit.Kind;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.CacheNamespace;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;

/** An application's mappers and session factory, on the contract's tables. */
final class Sessions {
    static final long POST = 1;

    /** Has only a session's local cache. */
    interface Posts {
        @Insert("insert into post (id) values (#{id})")
        void create(long id);

        @Select("select like_cnt from post where id = #{id}")
        long likes(long id);
    }

    /** Has a second-level cache. */
    @CacheNamespace
    interface CachedPosts {
        @Select("select like_cnt from post where id = #{id}")
        long likes(long id);
    }

    /** Has a second-level cache of its own, of pairs. */
    @CacheNamespace
    interface CachedBookmarks {
        @Select("select count(*) from bookmark")
        long count();
    }

    private Sessions() {}

    /** Emptied tables with one post and the members 1, 2 and 3. */
    static ContractDatabase seeded(DevServer server) {
        ContractDatabase tables = ContractDatabase.emptied(server);
        tables.create(Kind.MEMBER, List.of(1L, 2L, 3L));
        tables.create(Kind.POST, List.of(POST));
        return tables;
    }

    static SqlSessionFactory factory(DataSource pool, Class<?>... mappers) {
        Configuration configuration = new Configuration(new Environment("test", new JdbcTransactionFactory(), pool));
        Stream.of(mappers).forEach(configuration::addMapper);
        return new SqlSessionFactoryBuilder().build(configuration);
    }

    static MyBatisCounterPort.Builder mapped(SqlSessionFactory factory) {
        return ContractMapping.onto(MyBatisCounterPort.builder(factory), false);
    }

    /** Reads the post's likes in a session of its own, which fills the second-level cache. */
    static long cachedLikes(SqlSessionFactory factory) {
        try (SqlSession session = factory.openSession()) {
            return session.getMapper(CachedPosts.class).likes(POST);
        }
    }
}
