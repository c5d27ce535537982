package dev.counters.examples.instances;

import dev.counters.domain.Relation;
import dev.counters.examples.support.CounterProblems;
import dev.counters.examples.support.ReadyMessage;
import dev.counters.spring.JdbcCounterMapping;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** One instance. {@code counters.redis.enabled} and a {@link RedissonClient} bean are all that the locks need. */
@SpringBootApplication
@Import({CounterProblems.class, ReadyMessage.class})
public class LikesApplication {

    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

    public static void main(String[] args) {
        SpringApplication.run(LikesApplication.class, args);
    }

    @Bean
    JdbcCounterMapping counterMapping() {
        return b -> b.relation(
                LIKES,
                r -> r.table("post_like")
                        .actor("member_id", "member")
                        .target("post_id", "post")
                        .targetCount("like_count"));
    }

    @Bean(destroyMethod = "shutdown")
    RedissonClient redisson(@Value("${redis.url}") String url) {
        Config config = new Config();
        config.useSingleServer().setAddress(url);
        return Redisson.create(config);
    }
}
