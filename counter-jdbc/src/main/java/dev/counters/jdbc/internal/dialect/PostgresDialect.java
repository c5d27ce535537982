package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** PostgreSQL. Lists travel as arrays, so a statement's text, and with it its plan, does not depend on their length. */
final class PostgresDialect extends Dialect {

    /** How long the planner takes an unknown array to be. A plan for all lengths is kept if it looks no worse. */
    private static final int ASSUMED_LENGTH = 10;

    private static final String LIMIT_EACH_WAIT = "select set_config('lock_timeout', ?, true)";

    /** A joined call may wait until its deadline, so all of a statement's waits together must end by then. */
    private static final String LIMIT_ALL_WAITS =
            "select set_config('counters.timeout', current_setting('statement_timeout'), true), set_config('statement_timeout', ?, true)";

    private static final Sql RESTORE_WAITS =
            new Sql("select set_config('statement_timeout', current_setting('counters.timeout'), true)", List.of(), 1);

    @Override
    public Failure classify(SQLException error) {
        if (error.getSQLState() == null || hasState(error, "08", "53", "57P", "58", "XX", "25P03", "25P04")) {
            return Failure.LOST;
        }
        return switch (error.getSQLState()) {
            case "23505" -> Failure.DUPLICATE;
            case "40001", "40P01" -> Failure.CONFLICT;
            // A statement timeout, or a lock timeout that fires just as its wait ends, is a cancelled statement.
            case "55P03", "57014" -> Failure.LOCK_WAIT;
            case "42P01" -> Failure.NO_TABLE;
            case "25001" -> Failure.IN_TRANSACTION;
            default -> Failure.REJECTED;
        };
    }

    /** If a cancellation meets the driver's own BEGIN, the statements behind it still run, and commit. */
    @Override
    public boolean mayOutlive(SQLException error) {
        return hasState(error, "57014");
    }

    @Override
    public String locking(Lock lock) {
        return switch (lock) {
            case NONE -> "";
            case SHARED -> " for key share";
            // FOR UPDATE would also block the inserts of other tables' rows that refer to this one.
            case EXCLUSIVE -> " for no key update";
            case TOTAL -> " for update";
        };
    }

    @Override
    public boolean errorsEndTransactions() {
        return true;
    }

    @Override
    public List<Sql> beginReadCommitted() {
        return List.of(command("begin isolation level read committed"));
    }

    @Override
    public Optional<Sql> limitLockWaits(Duration wait, boolean joined) {
        return Optional.of(
                new Sql(joined ? LIMIT_ALL_WAITS : LIMIT_EACH_WAIT, List.of(Long.toString(millis(wait))), 1));
    }

    @Override
    public Optional<Sql> restoreLockWaits() {
        return Optional.of(RESTORE_WAITS);
    }

    @Override
    public boolean limitsUpdateWaits() {
        return true;
    }

    @Override
    public boolean pipelines() {
        return true;
    }

    @Override
    public Sql counting(Sql write) {
        return sql("with written as (")
                .embed(write)
                .add(" returning 1) select count(*) from written")
                .query();
    }

    @Override
    public boolean writesInQueries() {
        return true;
    }

    @Override
    public Optional<String> vacuum(String table) {
        return Optional.of("vacuum (skip_locked, truncate false) " + table);
    }

    /**
     * Writers lock their rows before this table, so its holder must not wait for a row. The other limits free the table
     * if a trigger is slow, or if the holder's JVM stops or is cut off.
     */
    @Override
    public List<Sql> keepWritersOut(String table) {
        return List.of(
                command("set local idle_in_transaction_session_timeout = 500"),
                command("set local statement_timeout = 200"),
                command("lock table " + table + " in share row exclusive mode"),
                command("set local lock_timeout = 1"));
    }

    @Override
    public String now() {
        return "statement_timestamp()";
    }

    @Override
    public int idsPerRead() {
        return 100_000;
    }

    @Override
    public boolean probesCheaply() {
        return true;
    }

    @Override
    public Sql probe(List<Column> columns, List<List<Object>> tuples, BiConsumer<SqlBuilder, List<Object>> select) {
        if (tuples.size() == 1) {
            return super.probe(columns, tuples, select);
        }
        SqlBuilder sql = sql("select given_.n_ - 1, found_.* from ");
        List<Object> fields = unnest(sql, columns, tuples);
        select.accept(sql.add(" cross join lateral (select "), fields);
        // The offset keeps this one index lookup for each tuple, whatever the planner believes of the table.
        return sql.add(" offset 0) found_").query();
    }

    @Override
    public Sql insert(String table, List<Column> columns, List<List<Object>> rows) {
        List<Integer> places = new ArrayList<>();
        for (int index = 0; index < columns.size(); index++) {
            if (varies(rows, index)) {
                if (!PostgresArrays.canHold(columns.get(index), rows, index)) {
                    return super.insert(table, columns, rows);
                }
                places.add(index);
            }
        }
        if (places.isEmpty()) {
            return super.insert(table, columns, rows);
        }
        SqlBuilder sql = insertInto(table, columns);
        for (int index = 0; index < columns.size(); index++) {
            Object value = places.contains(index) ? field(index) : rows.get(0).get(index);
            sql.add(index == 0 ? "select " : ", ").bind(columns.get(index), value);
        }
        unnest(sql.add(" from "), columns, rows, places);
        return sql.command();
    }

    @Override
    String placeholder(Column column) {
        return column.kind() == Column.Kind.WHOLE_NUMBER ? "?" : "cast(? as " + column.type() + ")";
    }

    @Override
    void in(SqlBuilder sql, Column column, List<?> values) {
        array(sql.add(column.name(), " = any("), column, values).add(")");
    }

    @Override
    void inPairs(SqlBuilder sql, Column first, Column second, List<List<Object>> pairs) {
        sql.add("(", first.name(), ", ", second.name(), ") in (select c0_, c1_ from ");
        unnest(sql, List.of(first, second), pairs);
        sql.add(")");
    }

    private static boolean varies(List<List<Object>> rows, int index) {
        Object first = rows.get(0).get(index);
        return rows.stream().anyMatch(row -> !row.get(index).equals(first));
    }

    private List<Object> unnest(SqlBuilder sql, List<Column> columns, List<List<Object>> rows) {
        return unnest(
                sql, columns, rows, IntStream.range(0, columns.size()).boxed().toList());
    }

    /** Appends a table of the rows' values at the given places, and returns what refers to its fields. */
    private List<Object> unnest(SqlBuilder sql, List<Column> columns, List<List<Object>> rows, List<Integer> places) {
        sql.add("unnest(")
                .each(
                        places,
                        ", ",
                        place -> array(
                                sql,
                                columns.get(place),
                                rows.stream().map(row -> row.get(place)).toList()))
                .add(") with ordinality given_(")
                .each(places, ", ", place -> sql.add("c" + place + "_"))
                .add(", n_)");
        return places.stream().<Object>map(PostgresDialect::field).toList();
    }

    private static Raw field(int place) {
        return new Raw("given_.c" + place + "_");
    }

    /**
     * The sub-select parses a text form only once, and hides a short array's length from the planner, which would
     * otherwise plan each execution anew.
     */
    private SqlBuilder array(SqlBuilder sql, Column column, List<?> values) {
        String type = (column.kind() == Column.Kind.WHOLE_NUMBER ? "bigint" : column.type()) + "[]";
        String array = "cast(? as " + type + ")";
        return sql.parameter(
                column.kind() != Column.Kind.WHOLE_NUMBER || values.size() < ASSUMED_LENGTH
                        ? "cast((select " + array + ") as " + type + ")"
                        : array,
                PostgresArrays.of(column, values));
    }
}
