package dev.counters.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
    private static final String TABLES = "select count(*) from information_schema.tables where table_schema = 'public'";

    private final StringWriter output = new StringWriter();

    @Test
    void itRunsEveryContenderOnAUsersDatabaseAndLeavesOnlyTheirTables() {
        try (DevDatabase own = DevServer.POSTGRESQL.newDatabase()) {
            own.execute("create table post (like_cnt int)", "insert into post values (7)");

            int status = run("--url=" + own.url(), "--members=120", "--warm-up=0");

            assertThat(status).as(output.toString()).isZero();
            assertThat(output.toString().lines())
                    .filteredOn(line -> line.matches("  Counters: .* 120 +120 .*"))
                    .hasSize(11);
            assertThat(output.toString()).containsPattern("Counters: JPA, atomic +100 +0 .* exact");
            assertThat(own.queryLong(TABLES)).isOne();
            assertThat(own.queryLong("select like_cnt from post")).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"recipe_post", "counter_once"})
    void itStopsRatherThanUseATableThatItDidNotMake(String table) {
        try (DevDatabase own = DevServer.POSTGRESQL.newDatabase()) {
            own.execute("create table " + table + " (like_cnt int)", "insert into " + table + " values (7)");

            assertThat(run("--url=" + own.url())).isOne();

            assertThat(output.toString()).contains("The demo stopped", table);
            assertThat(own.queryLong(TABLES)).isOne();
            assertThat(own.queryLong("select like_cnt from " + table)).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--members=0, --members takes numbers",
        "--members=many, is not an int",
        "--warm-up=-1, cannot be negative",
        "--url=postgres://localhost/app, jdbc:postgresql://host:port/database"
    })
    void aBadOptionIsNamed(String option, String message) {
        assertThat(run(option)).isNotZero();
        assertThat(output.toString()).contains(message).doesNotContain("\tat ");
    }

    private int run(String... args) {
        return Demo.run(new PrintWriter(output, true), args);
    }
}
