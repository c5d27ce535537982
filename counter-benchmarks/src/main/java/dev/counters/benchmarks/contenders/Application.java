package dev.counters.benchmarks.contenders;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.counters.devservers.DevRedis;
import dev.counters.recipes.ForUpdateLikes;
import dev.counters.recipes.Frameworks;
import dev.counters.recipes.HandTunedLikes;
import dev.counters.recipes.Ids;
import dev.counters.recipes.IncrementLikes;
import dev.counters.recipes.Likes;
import dev.counters.recipes.OptimisticLikes;
import dev.counters.recipes.PessimisticLikes;
import dev.counters.recipes.RedissonLikes;
import dev.counters.recipes.SlottedLikes;
import dev.counters.recipes.Social;
import jakarta.persistence.EntityManagerFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** Every contender on one pool. Each is started when it is first asked for, by one thread at a time, and then kept. */
public final class Application implements AutoCloseable {

    /** The connections that the contenders have. */
    public static final int POOL_SIZE = 10;

    private final HikariDataSource pool;
    private final Ids<?> ids;
    private final Map<Lane, Library> libraries = new HashMap<>();
    private final Deque<Runnable> shutdowns = new ArrayDeque<>();
    private final Supplier<EntityManagerFactory> entities;
    private final Supplier<EntityManagerFactory> recipeEntities;
    private final Supplier<SqlSessionFactory> myBatis;
    private final Supplier<RedissonClient> redisson;

    /** Connects to a database that has, or is about to have, the recipes' schema with these ids. */
    public Application(String url, Ids<?> ids) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(POOL_SIZE);
        this.pool = new HikariDataSource(config);
        this.ids = ids;
        this.entities = once(() -> Frameworks.entities(pool, ids), EntityManagerFactory::close);
        this.recipeEntities = once(() -> Frameworks.recipeEntities(pool, ids), EntityManagerFactory::close);
        this.myBatis = once(() -> Frameworks.myBatis(pool), factory -> {});
        this.redisson = once(Application::connectToRedis, RedissonClient::shutdown);
    }

    /** The pool. */
    public DataSource pool() {
        return pool;
    }

    /** The type of members' and posts' ids. */
    public Ids<?> ids() {
        return ids;
    }

    /** This library, through the lane's interface. */
    public Library library(Lane lane) {
        Adapters adapters = new Adapters(lane.variant(), ids, redisson);
        return libraries.computeIfAbsent(lane, unused -> switch (lane.contender()) {
            case JDBC -> adapters.jdbc(pool);
            case JPA -> adapters.jpa(entities.get());
            case MYBATIS -> adapters.myBatis(myBatis.get());
            case STARTER -> SpringBootApp.start(pool, adapters);
            default -> throw new IllegalArgumentException(lane.label() + " is not this library");
        });
    }

    /** The lane's self-committing like. */
    public Likes<Object> likes(Lane lane) {
        return switch (lane.contender()) {
            case HAND_TUNED -> new HandTunedLikes<>(pool);
            case SLOTTED -> numeric(new SlottedLikes(pool));
            case LIMIT -> throw new IllegalArgumentException("The limit inserts rows only in bulk");
            default -> social(lane);
        };
    }

    /** The lane's reads: the library's, or hand-written queries for any rival. */
    public Reads reads(Lane lane) {
        return lane.contender().isLibrary() ? Reads.of(library(lane.plain()).likes()) : new HandWrittenReads(pool);
    }

    /** The self-committing likes, unlikes and follows of the library or of a recipe. */
    public Social<Object> social(Lane lane) {
        return switch (lane.contender()) {
            case JDBC, JPA, MYBATIS, STARTER ->
                new LibrarySocial<>(library(lane).counters(), ids.type());
            case JPA_INCREMENT -> new IncrementLikes<>(recipeEntities.get());
            case JPA_PESSIMISTIC -> new PessimisticLikes<>(recipeEntities.get());
            case JPA_OPTIMISTIC -> new OptimisticLikes<>(recipeEntities.get());
            case MYBATIS_FOR_UPDATE -> new ForUpdateLikes<>(myBatis.get());
            case REDISSON_LOCK -> new RedissonLikes<>(recipeEntities.get(), redisson.get());
            case HAND_TUNED, SLOTTED, LIMIT -> throw new IllegalArgumentException(lane.label() + " gives only likes");
        };
    }

    /** Stops the libraries that have other than default settings, so that their background work ends. */
    public void stopVariants() {
        stop(lane -> lane.variant() != Variant.PLAIN);
    }

    @Override
    public void close() {
        stop(lane -> true);
        shutdowns.forEach(Runnable::run);
        pool.close();
    }

    /** Likes that take only numeric ids. */
    public static Likes<Object> numeric(Likes<Long> likes) {
        return (member, post) -> likes.like((Long) member, (Long) post);
    }

    private static RedissonClient connectToRedis() {
        Config config = new Config();
        config.useSingleServer().setAddress(DevRedis.sharedUrl());
        return Redisson.create(config);
    }

    private void stop(Predicate<Lane> which) {
        for (Lane lane : libraries.keySet().stream().filter(which).toList()) {
            Objects.requireNonNull(libraries.remove(lane)).shutdown().run();
        }
    }

    private <T> Supplier<T> once(Supplier<T> start, Consumer<T> stop) {
        List<T> started = new ArrayList<>(1);
        return () -> {
            if (started.isEmpty()) {
                started.add(start.get());
                shutdowns.push(() -> stop.accept(started.get(0)));
            }
            return started.get(0);
        };
    }
}
