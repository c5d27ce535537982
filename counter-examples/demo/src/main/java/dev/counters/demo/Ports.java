package dev.counters.demo;

import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.RelationBuilder;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.JpaCounterPort;
import dev.counters.mybatis.MyBatisCounterPort;
import dev.counters.port.CounterPort;
import dev.counters.recipes.entities.Follow;
import dev.counters.recipes.entities.PostLike;
import dev.counters.recipes.entities.Product;
import jakarta.persistence.EntityManagerFactory;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;

/** What the demo counts, and how each adapter maps it. This is all the code that an application writes. */
final class Ports {
    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Relation<Long, Long> FOLLOWS = Relation.follows(Long.class);
    static final Amount<Long> STOCK = Amount.named("stock", Long.class);

    private Ports() {}

    static CounterPort jpa(EntityManagerFactory entities, Strategy strategy) {
        return JpaCounterPort.builder(entities)
                .relation(
                        LIKES,
                        r -> r.entity(PostLike.class)
                                .actor("member")
                                .target("post")
                                .targetCount("likeCount"))
                .relation(
                        FOLLOWS,
                        r -> r.entity(Follow.class)
                                .actor("follower")
                                .actorCount("followingCount")
                                .target("followee")
                                .targetCount("followerCount"))
                .amount(STOCK, a -> a.entity(Product.class).value("quantity"))
                .strategy(strategy)
                .build();
    }

    static CounterPort jdbc(DataSource pool, Strategy strategy) {
        return JdbcCounterPort.builder(pool)
                .relation(LIKES, Ports::likes)
                .strategy(strategy)
                .build();
    }

    static CounterPort myBatis(SqlSessionFactory sessions, Strategy strategy) {
        return MyBatisCounterPort.builder(sessions)
                .relation(LIKES, Ports::likes)
                .strategy(strategy)
                .build();
    }

    private static void likes(RelationBuilder likes) {
        likes.table("recipe_like")
                .actor("member_id", "recipe_member")
                .target("post_id", "recipe_post")
                .targetCount("like_cnt");
    }
}
