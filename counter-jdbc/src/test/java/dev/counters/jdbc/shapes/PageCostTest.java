package dev.counters.jdbc.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counts the rows that the server reads for a page, which unlike a time is the same on any machine. */
@Tag("every-server")
class PageCostTest {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);
    private static final int PAGE = 10;

    static Stream<DevServer> servers() {
        return Stream.of(DevServer.POSTGRESQL, DevServer.MARIADB, DevServer.MYSQL)
                .filter(DevServer::isAvailable);
    }

    @ParameterizedTest
    @MethodSource("servers")
    void aLatePageReadsAsFewRowsAsTheFirstWhicheverColumnIsIndexed(DevServer server) throws SQLException {
        try (DevDatabase database = server.newDatabase()) {
            boolean postgres = server.isPostgreSql();
            String n = "(a.d * 1000 + b.d * 100 + c.d * 10 + e.d)";
            database.execute(
                    "create table digit (d int)",
                    "insert into digit values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)",
                    "create table post_like (id " + (postgres ? "bigserial" : "bigint auto_increment") + " primary key,"
                            + " member_id bigint not null, post_id bigint not null,"
                            + " created_at timestamp default current_timestamp not null, unique (member_id, post_id))",
                    "insert into post_like (member_id, post_id, created_at) select " + n + ", e.d % 2,"
                            + " timestamp '2020-01-01 00:00:00' + "
                            + (postgres ? n + " * interval '1 second'" : "interval " + n + " second")
                            + " from digit a, digit b, digit c, digit e order by 1");
            for (String order : List.of("id", "created_at, member_id")) {
                database.execute(
                        "create index by_post on post_like (post_id, " + order + ")",
                        postgres ? "analyze post_like" : "analyze table post_like");
                assertPagesAreCheap(database);
                database.execute("drop index by_post" + (postgres ? "" : " on post_like"));
            }
        }
    }

    private static void assertPagesAreCheap(DevDatabase database) throws SQLException {
        try (JdbcCounterPort port = JdbcCounterPort.builder(database.pool(1))
                        .relation(
                                LIKES,
                                r -> r.table("post_like").actor("member_id").target("post_id"))
                        .build();
                Counters counters = Counters.on(port);
                Connection connection = database.connect()) {
            String middle = counters.relation(LIKES)
                    .actors(1L, Page.first(2_500))
                    .next()
                    .orElseThrow()
                    .cursor();
            connection.setAutoCommit(false);
            RelationCounter<Long, Long> likes =
                    counters.within(port.join(connection)).relation(LIKES);
            for (Page page : List.of(Page.first(PAGE), Page.after(middle, PAGE))) {
                long before = rowsRead(database, connection);

                assertThat(likes.actors(1L, page).ids())
                        .hasSize(PAGE)
                        .startsWith(page.cursor() == null ? 9_999L : 4_999L);

                assertThat(rowsRead(database, connection) - before)
                        .as("rows read for %s", page)
                        .isBetween((long) PAGE, 5L * PAGE);
            }
        }
    }

    private static long rowsRead(DevDatabase database, Connection connection) throws SQLException {
        String sql = database.server().isPostgreSql()
                ? "select relname, seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'post_like'"
                : "show session status where variable_name in ('Handler_read_next', 'Handler_read_prev')";
        long read = 0;
        try (Statement statement = connection.createStatement();
                ResultSet counts = statement.executeQuery(sql)) {
            while (counts.next()) {
                read += counts.getLong(2);
            }
        }
        return read;
    }
}
