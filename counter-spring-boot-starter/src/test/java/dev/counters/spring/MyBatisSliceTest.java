package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Mappings;
import org.apache.ibatis.annotations.Insert;
import org.junit.jupiter.api.Test;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.boot.test.autoconfigure.MybatisTest;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.transaction.TestTransaction;

@MybatisTest(
        properties = {
            "spring.flyway.enabled=false",
            "spring.liquibase.enabled=false",
            "spring.sql.init.schema-locations=classpath:blog/V1__blog.sql",
            "mybatis.executor-type=batch"
        })
@ContextConfiguration(classes = Blog.class)
@Import(Mappings.OnMyBatis.class)
class MyBatisSliceTest {

    @Autowired
    Counters counters;

    @Autowired
    SqlSessionTemplate sessions;

    @Autowired
    JdbcTemplate jdbc;

    @Test
    void aLikeJoinsTheTestsTransactionAndItsBatchingSession() {
        sessions.getConfiguration().addMapper(Seeds.class);
        assertThat(counters.relation(LIKES).count(1L)).isZero();
        sessions.getMapper(Seeds.class).member();
        sessions.getMapper(Seeds.class).post();

        counters.relation(LIKES).add(1L, 1L);

        assertThat(jdbc.queryForObject("select like_count from post", Long.class))
                .isEqualTo(1);
        TestTransaction.end();
        assertThat(jdbc.queryForObject("select count(*) from post_like", Long.class))
                .isZero();
    }

    interface Seeds {
        @Insert("insert into member values (1)")
        void member();

        @Insert("insert into post (id) values (1)")
        void post();
    }
}
