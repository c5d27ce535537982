package dev.counters.benchmarks.contenders;

import dev.counters.Counters;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.PortBuilder;
import dev.counters.jdbc.mapping.TablePortBuilder;
import dev.counters.jpa.JpaCounterPort;
import dev.counters.mybatis.MyBatisCounterPort;
import dev.counters.port.CounterPort;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.entities.Follow;
import dev.counters.recipes.entities.PostLike;
import dev.counters.recipes.entities.Product;
import dev.counters.redis.RedisLockCounterPort;
import jakarta.persistence.EntityManagerFactory;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.hibernate.SessionFactory;
import org.redisson.api.RedissonClient;

/** Starts the library on each adapter, with its default settings but for what the variant names. */
record Adapters(Variant variant, Ids<?> ids, Supplier<RedissonClient> redisson) {

    Library jdbc(DataSource pool) {
        JdbcCounterPort port = mapTables(JdbcCounterPort.builder(pool)).build();
        Counters counters = countersOn(port);
        Jdbc jdbc = new Jdbc(pool);
        Library.Transactions transactions =
                work -> jdbc.inTransaction(connection -> work.test(counters.within(port.join(connection))));
        return library(counters, transactions, port);
    }

    Library jpa(EntityManagerFactory factory) {
        JpaCounterPort port =
                configure(mapEntities(JpaCounterPort.builder(factory))).build();
        Counters counters = countersOn(port);
        SessionFactory sessions = factory.unwrap(SessionFactory.class);
        Library.Transactions transactions =
                work -> sessions.fromTransaction(entities -> work.test(counters.within(port.join(entities))));
        return library(counters, transactions, port);
    }

    Library myBatis(SqlSessionFactory factory) {
        MyBatisCounterPort port = mapTables(MyBatisCounterPort.builder(factory)).build();
        Counters counters = countersOn(port);
        Library.Transactions transactions = work -> {
            try (SqlSession session = factory.openSession()) {
                boolean result = work.test(counters.within(port.join(session)));
                session.commit();
                return result;
            }
        };
        return library(counters, transactions, port);
    }

    JpaCounterPort.Builder mapEntities(JpaCounterPort.Builder builder) {
        Class<?> id = ids.type();
        return builder.relation(Relation.likes(id, id), r -> {
                    r.entity(PostLike.class).actor("member").target("post").targetCount("likeCount");
                    if (variant == Variant.DEFERRED) {
                        r.deferred();
                    }
                })
                .relation(
                        Relation.follows(id),
                        r -> r.entity(Follow.class)
                                .actor("follower")
                                .actorCount("followingCount")
                                .target("followee")
                                .targetCount("followerCount"))
                .amount(Library.STOCK, a -> a.entity(Product.class).value("quantity"));
    }

    private <B extends TablePortBuilder<B>> B mapTables(B builder) {
        Class<?> id = ids.type();
        return configure(builder)
                .relation(Relation.likes(id, id), r -> {
                    r.table("recipe_like").actor("member_id", "recipe_member");
                    r.target("post_id", "recipe_post").targetCount("like_cnt");
                    if (variant == Variant.DEFERRED) {
                        r.deferred();
                    }
                })
                .relation(
                        Relation.follows(id),
                        r -> r.table("recipe_follow")
                                .actor("follower_id", "recipe_member")
                                .actorCount("following_cnt")
                                .target("followee_id", "recipe_member")
                                .targetCount("follower_cnt"))
                .amount(Library.STOCK, a -> a.table("recipe_product").value("quantity"));
    }

    <B extends PortBuilder<B>> B configure(B builder) {
        variant.strategy().ifPresent(builder::strategy);
        return variant == Variant.DEFERRED ? builder.createTables() : builder;
    }

    private Counters countersOn(CounterPort port) {
        return Counters.on(variant == Variant.REDIS_LOCKS ? RedisLockCounterPort.around(port, redisson.get()) : port);
    }

    private static Library library(Counters counters, Library.Transactions transactions, CounterPort port) {
        return new Library(counters, transactions, () -> {
            counters.close();
            port.close();
        });
    }
}
