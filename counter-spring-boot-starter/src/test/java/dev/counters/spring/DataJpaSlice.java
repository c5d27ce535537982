package dev.counters.spring;

import static dev.counters.spring.fixture.Blog.LIKES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.Mappings;
import dev.counters.spring.fixture.Member;
import dev.counters.spring.fixture.Post;
import jakarta.persistence.EntityManager;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.ContextConfiguration;
import org.springframework.test.context.TestPropertySource;
import org.springframework.test.context.transaction.TestTransaction;

/** A test as users write it under {@code @DataJpaTest}, whose package differs between the lines of Spring Boot. */
@ContextConfiguration(classes = Blog.class)
@Import(Mappings.OnJpa.class)
@TestPropertySource(properties = {"spring.flyway.enabled=false", "spring.liquibase.enabled=false"})
abstract class DataJpaSlice {

    @Autowired
    Counters counters;

    @Autowired
    EntityManager entityManager;

    @Autowired
    JdbcTemplate jdbc;

    /** Spring reads the transaction settings of a test method from the class that declares it. */
    void likeAndRollBack() {
        Post post = new Post(1);
        entityManager.persist(post);
        entityManager.persist(new Member(1));

        counters.relation(LIKES).add(1L, 1L);

        assertThat(post.likeCount()).isEqualTo(1);
        assertThat(jdbc.queryForObject("select like_count from post", Long.class))
                .isEqualTo(1);
        TestTransaction.end();
        assertThat(jdbc.queryForObject("select count(*) from post_like", Long.class))
                .isZero();
    }
}
