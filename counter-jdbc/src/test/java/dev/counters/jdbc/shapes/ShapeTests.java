package dev.counters.jdbc.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.Counters;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Outcome;
import dev.counters.domain.Page;
import dev.counters.domain.Refusal;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.domain.Slice;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.Strategy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;

/** Runs the library end to end on tables that each test makes, and checks them by plain SQL. */
@Tag("every-server")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ShapeTests {
    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Relation<Long, Long> BOOKMARKS = Relation.bookmarks(Long.class, Long.class);
    static final Amount<Long> STOCK = Amount.named("stock", Long.class);
    static final String PAIR = "member_id bigint not null, post_id bigint not null";
    static final String[] MEMBERS_AND_POSTS = {
        "create table member (id bigint primary key, suspended boolean default false not null)",
        "create table post (id bigint primary key, like_cnt int default 0, deleted boolean default false not null)",
        "insert into member (id) values (1), (2), (3), (4), (5), (6), (7), (8)",
        "insert into post (id) values (1), (2), (3)"
    };
    private static final Pattern CREATED = Pattern.compile("create (table|schema|type) (\\S+)");

    private final Map<DevServer, Server> servers = new EnumMap<>(DevServer.class);
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private Server server;
    private Strategy strategy;

    private record Server(DevDatabase database, HikariDataSource pool) {}

    /** A server, and the strategy to use on it. */
    record Run(DevServer server, Strategy strategy) {}

    /** The default strategy on every server, and the others on one server of each family. */
    static Stream<Run> runs() {
        return Stream.concat(
                DevServer.available().stream().map(server -> new Run(server, Strategy.ATOMIC_UPDATE)),
                Stream.of(
                        new Run(DevServer.POSTGRESQL, Strategy.OPTIMISTIC_LOCK),
                        new Run(DevServer.POSTGRESQL, Strategy.PESSIMISTIC_LOCK),
                        new Run(DevServer.MARIADB, Strategy.OPTIMISTIC_LOCK)));
    }

    @AfterEach
    void closeAndDropTables() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        assertThat(server.pool().getHikariPoolMXBean().getActiveConnections()).isZero();
    }

    @AfterAll
    void dropDatabases() {
        servers.values().forEach(each -> each.database().close());
    }

    /** Runs SQL in which {@code `} is the server's quote and {@code IDENTITY} its generated key. */
    void given(Run run, String... statements) {
        strategy = run.strategy();
        server = servers.computeIfAbsent(run.server(), key -> {
            DevDatabase database = key.newDatabase();
            return new Server(database, database.pool(8));
        });
        sql(statements);
    }

    void sql(String... statements) {
        for (String statement : statements) {
            rows(statement);
            Matcher created = CREATED.matcher(statement);
            if (created.lookingAt()) {
                String drop = "drop " + created.group(1) + " " + created.group(2);
                opened.push(() -> rows(drop));
            }
        }
    }

    /** Each row as its columns' texts, with a space between them. */
    List<String> rows(String sql) {
        String inDialect = server.database().server().isMySqlFamily()
                ? sql.replace("IDENTITY", "bigint auto_increment")
                : sql.replace("IDENTITY", "bigint generated by default as identity")
                        .replace('`', '"');
        try (Connection connection = server.pool().getConnection();
                Statement statement = connection.createStatement()) {
            List<String> rows = new ArrayList<>();
            if (statement.execute(inDialect)) {
                ResultSet found = statement.getResultSet();
                while (found.next()) {
                    StringJoiner row = new StringJoiner(" ");
                    for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                        row.add(found.getString(column));
                    }
                    rows.add(row.toString());
                }
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(inDialect, e);
        }
    }

    /** H2 keeps no such count. */
    long deadlocks() {
        return server.database().server().isH2() ? 0 : server.database().deadlocks();
    }

    Counters open(Consumer<JdbcCounterPort.Builder> mapping) {
        return open(mapping, true);
    }

    Counters open(Consumer<JdbcCounterPort.Builder> mapping, boolean groupCommit) {
        JdbcCounterPort.Builder builder = JdbcCounterPort.builder(server.pool()).strategy(strategy);
        mapping.accept(builder);
        JdbcCounterPort port = builder.build();
        opened.push(port);
        Counters counters = Counters.builder(port)
                .groupCommit(groupCommit)
                .timeout(Duration.ofMinutes(1))
                .build();
        opened.push(counters);
        return counters;
    }

    /** Makes the calls numbered from 1 at once, each on a thread of its own, and counts those that changed something. */
    static long changedOf(int calls, LongFunction<Outcome> call) {
        ExecutorService threads = Executors.newFixedThreadPool(calls);
        try {
            CyclicBarrier start = new CyclicBarrier(calls);
            List<Callable<Outcome>> tasks = LongStream.rangeClosed(1, calls)
                    .<Callable<Outcome>>mapToObj(number -> () -> {
                        start.await();
                        return call.apply(number);
                    })
                    .toList();
            long changed = 0;
            for (Future<Outcome> outcome : threads.invokeAll(tasks)) {
                changed += outcome.get().changed() ? 1 : 0;
            }
            return changed;
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
    }

    static void assertRefused(Refusal.Reason reason, ThrowingCallable call) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(call)
                .extracting(RefusedException::reason)
                .isEqualTo(reason);
    }

    /** Every id, read two at a time so that each cursor is used. */
    static <K> List<K> paged(Function<Page, Slice<K>> read) {
        List<K> ids = new ArrayList<>();
        Optional<Page> next = Optional.of(Page.first(2));
        while (next.isPresent()) {
            Slice<K> slice = read.apply(next.get());
            assertThat(slice.ids()).noneMatch(ids::contains);
            ids.addAll(slice.ids());
            next = slice.next();
        }
        return ids;
    }
}
