package dev.counters.demo;

import static dev.counters.demo.Contender.POST;
import static dev.counters.demo.Ports.LIKES;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.demo.Contender.Kind;
import dev.counters.demo.Contender.Store;
import dev.counters.devservers.DevRedis;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.memory.InMemoryCounterPort;
import dev.counters.port.CounterPort;
import dev.counters.recipes.Frameworks;
import dev.counters.recipes.IncrementLikes;
import dev.counters.recipes.NaiveLikes;
import dev.counters.recipes.OptimisticLikes;
import dev.counters.recipes.PessimisticLikes;
import dev.counters.recipes.Schema;
import dev.counters.redis.RedisLockCounterPort;
import jakarta.persistence.EntityManagerFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import org.apache.ibatis.session.SqlSessionFactory;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** Opens every contender on one pool and one set of tables, and closes them again. */
final class Lineup implements AutoCloseable {
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final Store tables;
    private final List<Contender> recipes;
    private final Counters throughJpa;
    private final List<Contender> variants = new ArrayList<>();

    Lineup(DataSource pool, Schema schema, Screen screen) {
        tables = new Store(schema::clearLikes, () -> schema.storedLikes(POST), () -> schema.likeRows(POST));

        EntityManagerFactory editable = Frameworks.recipeEntities(pool);
        closers.push(editable::close);
        recipes = List.of(
                new Contender("Read, add one, save", Kind.RECIPE, new NaiveLikes<>(editable), tables),
                new Contender("JPA increment", Kind.RECIPE, new IncrementLikes<>(editable), tables),
                new Contender("JPA pessimistic lock", Kind.RECIPE, new PessimisticLikes<>(editable), tables),
                new Contender("JPA optimistic lock", Kind.RECIPE, new OptimisticLikes<>(editable), tables));

        EntityManagerFactory entities = Frameworks.entities(pool);
        closers.push(entities::close);
        throughJpa = open(Ports.jpa(entities, Strategy.ATOMIC_UPDATE));

        SqlSessionFactory sessions = Frameworks.myBatis(pool);
        addVariant("JPA, pessimistic", Ports.jpa(entities, Strategy.PESSIMISTIC_LOCK));
        addVariant("JPA, optimistic", Ports.jpa(entities, Strategy.OPTIMISTIC_LOCK));
        addEachStrategy("MyBatis", strategy -> Ports.myBatis(sessions, strategy));
        addEachStrategy("JDBC", strategy -> Ports.jdbc(pool, strategy));
        redis(screen)
                .ifPresent(redisson -> addVariant(
                        "JPA, Redis locks",
                        RedisLockCounterPort.around(Ports.jpa(entities, Strategy.ATOMIC_UPDATE), redisson)));
        addInMemory();
    }

    List<Contender> recipes() {
        return recipes;
    }

    Contender headline() {
        return library("JPA, atomic", Kind.HEADLINE, throughJpa, tables);
    }

    List<Contender> variants() {
        return variants;
    }

    Counters throughJpa() {
        return throughJpa;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }

    private void addEachStrategy(String adapter, Function<Strategy, CounterPort> port) {
        for (Strategy strategy : Strategy.values()) {
            String firstWord = strategy.name().split("_")[0].toLowerCase(Locale.ROOT);
            addVariant(adapter + ", " + firstWord, port.apply(strategy));
        }
    }

    private void addVariant(String name, CounterPort port) {
        variants.add(library(name, Kind.VARIANT, open(port), tables));
    }

    private void addInMemory() {
        InMemoryCounterPort port = new InMemoryCounterPort();
        Counters counters = open(port);
        Store memory = new Store(
                () -> counters.relation(LIKES).removeTarget(POST),
                () -> port.storedValue(LIKES.targetSide(), POST),
                () -> port.storedPairs(LIKES).size());
        variants.add(library("in memory", Kind.IN_MEMORY, counters, memory));
    }

    private Optional<RedissonClient> redis(Screen screen) {
        Config config = new Config();
        try {
            config.useSingleServer().setAddress(DevRedis.sharedUrl());
        } catch (IllegalStateException noRedis) {
            screen.line("The Redis row is left out. " + noRedis.getMessage());
            return Optional.empty();
        }
        RedissonClient redisson = Redisson.create(config);
        closers.push(redisson::shutdown);
        return Optional.of(redisson);
    }

    private Counters open(CounterPort port) {
        closers.push(port::close);
        Counters counters = Counters.on(port);
        closers.push(counters::close);
        return counters;
    }

    private static Contender library(String name, Kind kind, Counters counters, Store store) {
        RelationCounter<Long, Long> likes = counters.relation(LIKES);
        return new Contender(
                "Counters: " + name,
                kind,
                (member, post) -> likes.add(member, post).changed(),
                store);
    }
}
