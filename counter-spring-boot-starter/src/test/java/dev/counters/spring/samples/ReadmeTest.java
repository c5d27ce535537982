package dev.counters.spring.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Relation;
import dev.counters.spring.JpaCounterMapping;
import dev.counters.spring.fixture.Blog;
import dev.counters.spring.fixture.PostLike;
import dev.counters.spring.fixture.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** Runs the README's sample. */
class ReadmeTest {

    static class Sample {

        static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

        @Autowired
        Counters counters;

        @Bean
        static JpaCounterMapping counterMapping() {
            return b -> b.relation(
                    LIKES,
                    r -> r.entity(PostLike.class).actor("member").target("post").targetCount("likeCount"));
        }

        long like(long member, long post) {
            return counters.relation(LIKES).add(member, post).value();
        }
    }

    @Test
    void aDoubleClickChangesNothing() {
        try (DevDatabase database = Blog.newDatabase(DevServer.H2);
                ConfigurableApplicationContext context =
                        Stack.JPA.unmapped(database).sources(Sample.class).run()) {
            Sample sample = context.getBean(Sample.class);

            assertThat(List.of(sample.like(1, 1), sample.like(1, 1))).containsExactly(1L, 1L);
            assertThat(Blog.storedLikes(database, 1)).isEqualTo(1);
        }
    }
}
