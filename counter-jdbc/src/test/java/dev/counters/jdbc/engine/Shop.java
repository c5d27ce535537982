package dev.counters.jdbc.engine;

import com.zaxxer.hikari.HikariDataSource;
import dev.counters.Counters;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Amount;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import dev.counters.jdbc.mapping.TablePortBuilder;
import dev.counters.port.CounterPort;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;

/** A fresh database with members, posts and products 1 to 5, and the ports that a test opens on it. */
final class Shop implements AutoCloseable {

    static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    static final Amount<Long> STOCK = Amount.named("stock", Long.class).atMost(12);

    final DevDatabase database;
    final HikariDataSource pool;
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    Shop(DevServer server) {
        database = server.newDatabase();
        database.execute(
                "create table person (id bigint primary key, banned int default 0 not null)",
                "create table post (id bigint primary key, like_cnt int, hidden int default 0 not null)",
                "create table product (id bigint primary key, quantity bigint, revision int default 0 not null)",
                "create table post_like (person_id bigint not null, post_id bigint not null,"
                        + " primary key (person_id, post_id), foreign key (person_id) references person (id),"
                        + " foreign key (post_id) references post (id))",
                "insert into person (id) values (1), (2), (3), (4), (5)",
                "insert into post (id) values (1), (2), (3), (4), (5)",
                "insert into product (id, quantity) values (1, 10), (2, 10), (3, 10), (4, 10), (5, 10)");
        pool = database.pool(4);
    }

    static <B extends TablePortBuilder<B>> B map(B builder, boolean deferred) {
        return builder.relation(LIKES, r -> {
                    r.table("post_like")
                            .actor("person_id", "person")
                            .actorWhere("banned = 0")
                            .target("post_id", "post")
                            .targetWhere("hidden = 0")
                            .targetCount("like_cnt");
                    if (deferred) {
                        r.deferred();
                    }
                })
                .amount(STOCK, a -> a.table("product").value("quantity").version("revision"));
    }

    JdbcCounterPort.Builder mapping(boolean deferred) {
        return map(JdbcCounterPort.builder(pool), deferred);
    }

    JdbcCounterPort port(JdbcCounterPort.Builder builder) {
        return closedAtEnd(builder.build());
    }

    Counters counters(CounterPort port) {
        return closedAtEnd(Counters.on(port));
    }

    /** A connection with a transaction open. */
    Connection transaction() throws SQLException {
        Connection connection = closedAtEnd(database.connect());
        connection.setAutoCommit(false);
        return connection;
    }

    long column(long post) {
        return database.queryLong("select coalesce(like_cnt, 0) from post where id = ?", post);
    }

    long quantity(long product) {
        return database.queryLong("select quantity from product where id = ?", product);
    }

    /** How many transactions wait for a row, on PostgreSQL or MariaDB. */
    long lockWaits() {
        return database.queryLong(
                database.server().isPostgreSql()
                        ? "select count(*) from pg_locks where not granted"
                        : "select variable_value from information_schema.global_status"
                                + " where variable_name = 'INNODB_ROW_LOCK_CURRENT_WAITS'");
    }

    long rows(String table) {
        return database.queryLong("select count(*) from " + table);
    }

    <T extends AutoCloseable> T closedAtEnd(T resource) {
        opened.push(resource);
        return resource;
    }

    @Override
    public void close() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        database.close();
    }
}
