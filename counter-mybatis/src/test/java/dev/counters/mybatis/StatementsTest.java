package dev.counters.mybatis;

import static dev.counters.mybatis.Sessions.POST;
import static dev.counters.testkit.Domain.LIKES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.Counters;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.mybatis.Sessions.Posts;
import dev.counters.port.CallContext;
import dev.counters.testkit.Kind;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.LongTypeHandler;
import org.junit.jupiter.api.Test;

class StatementsTest {
    private final ContractDatabase tables = Sessions.seeded(DevServer.POSTGRESQL);
    private final SqlSessionFactory sqlSessionFactory = Sessions.factory(tables.pool(), Posts.class);

    @Test
    void aSessionsTransactionTakesALikeWithIt() {
        long member = 1;
        long post = POST;
        MyBatisCounterPort port = MyBatisCounterPort.builder(sqlSessionFactory)
                .relation(
                        LIKES,
                        r -> r.table("post_like")
                                .actor("member_id", "member")
                                .target("post_id", "post")
                                .targetCount("like_cnt"))
                .build();
        try (port;
                Counters counters = Counters.on(port)) {
            try (SqlSession session = sqlSessionFactory.openSession()) {
                counters.within(port.join(session)).relation(LIKES).add(member, post);
                session.commit();
            }
        }

        assertThat(tables.stored(LIKES.targetSide(), POST)).isOne();
    }

    @Test
    void aPluginSeesTheLockAndTheCountUpdateWithBoundParametersOnTheCallersThread() {
        long post = 424_242;
        tables.create(Kind.POST, List.of(post));
        List<Spy.Seen> seen = new CopyOnWriteArrayList<>();
        sqlSessionFactory.getConfiguration().addInterceptor(new Spy(seen::add));
        try (MyBatisCounterPort port = Sessions.mapped(sqlSessionFactory).build();
                Counters counters = Counters.on(port)) {
            assertThat(port.callContext()).isEmpty();

            counters.submit(Change.add(LIKES, 1L, post)).join();
        }

        assertThat(seen)
                .noneMatch(statement ->
                        statement.sql().contains(";") || statement.sql().contains("424242"));
        assertThat(seen).anyMatch(statement -> statement.sql().matches("(?s).*\"post\".* for (no key )?update.*"));
        assertThat(seen).anyMatch(statement -> statement.type() == SqlCommandType.INSERT);
        assertThat(seen).filteredOn(Spy.Seen::updatesLikes).singleElement().satisfies(update -> {
            assertThat(update.parameters()).contains(post);
            assertThat(update.thread()).isSameAs(Thread.currentThread());
        });
    }

    @Test
    void aPluginThatIsAddedLateStillRunsOnTheCallersThread() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        try (MyBatisCounterPort port = Sessions.mapped(sqlSessionFactory).build();
                Counters counters = Counters.on(port)) {
            assertThat(port.callContext()).contains(CallContext.none());
            sqlSessionFactory.getConfiguration().addInterceptor(new Spy(seen -> {
                if (seen.updatesLikes()) {
                    threads.add(seen.thread());
                }
            }));

            counters.submit(Change.add(LIKES, 1L, POST)).join();
        }

        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aPluginThatIsAddedLateMayHaveTenantsSoOnceKeysAreRefused() {
        try (MyBatisCounterPort port =
                        Sessions.mapped(sqlSessionFactory).createTables().build();
                Counters counters = Counters.on(port)) {
            counters.apply(ChangeSet.of(Change.add(LIKES, 1L, POST)).once("a"));
            sqlSessionFactory.getConfiguration().addInterceptor(new Spy(seen -> {}));

            assertThatThrownBy(() -> counters.apply(
                            ChangeSet.of(Change.add(LIKES, 1L, POST)).once("a")))
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("CallContext");
        }
    }

    @Test
    void theApplicationsSettingsAndTypeHandlersChangeNothing() {
        sqlSessionFactory.getConfiguration().setUseGeneratedKeys(true);
        sqlSessionFactory.getConfiguration().setDefaultFetchSize(1);
        sqlSessionFactory.getConfiguration().getTypeHandlerRegistry().register(Long.class, new LongTypeHandler() {
            @Override
            public void setNonNullParameter(PreparedStatement statement, int index, Long value, JdbcType type)
                    throws SQLException {
                statement.setLong(index, -value);
            }
        });
        try (MyBatisCounterPort port = Sessions.mapped(sqlSessionFactory).build();
                Counters counters = Counters.on(port)) {
            counters.apply(ChangeSet.of(Change.add(LIKES, 1L, POST), Change.add(LIKES, 2L, POST)));
        }

        assertThat(tables.paired(LIKES.targetSide(), POST)).containsExactlyInAnyOrder(1L, 2L);
    }

    @Test
    void aSessionWithNoTransactionOrOfAnotherFactoryIsRefused() {
        try (MyBatisCounterPort port = Sessions.mapped(sqlSessionFactory).build();
                Counters counters = Counters.on(port);
                SqlSession autoCommitting = sqlSessionFactory.openSession(true);
                SqlSession foreign = Sessions.factory(tables.pool()).openSession()) {
            assertThatThrownBy(() -> counters.within(port.join(autoCommitting))
                            .relation(LIKES)
                            .add(1L, POST))
                    .hasMessageContaining("no transaction to join");
            assertThatThrownBy(() -> port.join(foreign)).hasMessageContaining("another SqlSessionFactory");
        }

        assertThat(tables.stored(LIKES.targetSide(), POST)).isZero();
    }
}
