package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** One database's SQL text and error codes. This class has the standard forms, and each subclass its departures. */
public abstract sealed class Dialect permits PostgresDialect, MySqlDialect, H2Dialect {

    /** The statement that sets the isolation of the library's own transactions. */
    protected static final Sql READ_COMMITTED = command("set transaction isolation level read committed");

    Dialect() {}

    /** A statement with no parameters and no rows. */
    public static Sql command(String text) {
        return new Sql(text, List.of(), 0);
    }

    /** Starts a statement with the given text. */
    public final SqlBuilder sql(String... start) {
        return new SqlBuilder(this).add(start);
    }

    /** What an error means. */
    public abstract Failure classify(SQLException error);

    /** The clause that makes a select lock its rows, with a space before it. */
    public abstract String locking(Lock lock);

    /** Whether two transactions can hold a {@link Lock#SHARED} lock on one row. */
    public boolean sharesLocks() {
        return true;
    }

    /** Whether, in a caller's transaction, a plain select may show older rows than a locking one, with no error. */
    public boolean readsStaleRows() {
        return false;
    }

    /** Whether a failed statement leaves its transaction unusable until it is rolled back to a savepoint. */
    public boolean errorsEndTransactions() {
        return false;
    }

    /** What makes a new transaction READ COMMITTED; empty if only the JDBC call can do that. */
    public Optional<Sql> readCommitted() {
        return Optional.of(READ_COMMITTED);
    }

    /** What begins a READ COMMITTED transaction on a connection in auto-commit mode, as a part of a {@link #pipeline}. */
    public List<Sql> beginReadCommitted() {
        return List.of(READ_COMMITTED, command("start transaction"));
    }

    /** What limits the lock waits of a transaction from here on, where that is a setting. */
    public Optional<Sql> limitLockWaits(Duration wait, boolean joined) {
        return Optional.empty();
    }

    /** What undoes a joined {@link #limitLockWaits}. */
    public Optional<Sql> restoreLockWaits() {
        return Optional.empty();
    }

    /** SQL that takes locks, with a limit on its wait, where that is a part of the statement. */
    public Sql limitLockWait(Sql sql, Duration wait) {
        return sql;
    }

    /** A {@link #pipeline} of writes, perhaps with a commit, with what limit on its waits is safe for that. */
    public Sql limitWriteWait(Sql sql, Duration wait) {
        return sql;
    }

    /** Whether a {@link #limitWriteWait} of zero waits for no lock at all, and has foreign keys checked. */
    public boolean writesWithoutWaiting() {
        return false;
    }

    /** Whether an update's wait for a lock can be limited to less than a second. */
    public boolean limitsUpdateWaits() {
        return false;
    }

    /** Whether several statements can be sent as one. */
    public boolean pipelines() {
        return false;
    }

    /** Statements as one round trip, which stops at the first error. Only for a dialect that {@link #pipelines()}. */
    public Sql pipeline(List<Sql> statements) {
        SqlBuilder sql = sql();
        return sql.each(statements, "; ", sql::embed)
                .build(statements.stream().mapToInt(Sql::resultSets).sum());
    }

    /** A write as it stands in a {@link #pipeline}, so that it returns one row with the number of rows it changed. */
    public Sql counting(Sql write) {
        return sql().embed(write).add("; select row_count()").query();
    }

    /** A write to locked rows as it stands in a {@link #pipeline}, so that nothing after it runs if it missed any. */
    public Sql insisting(Sql write, int rows) {
        return write;
    }

    /** Whether the first round trip of a transaction may have run to its end in spite of this error. */
    public boolean mayOutlive(SQLException error) {
        return false;
    }

    /** Whether a {@code with} clause can write, so that one statement can make a whole change. */
    public boolean writesInQueries() {
        return false;
    }

    /**
     * One statement that runs the guards and then the inserts, and gives the answer's rows. If a guard is a select that
     * finds no row, or a write that does not change exactly one, it keeps nothing and gives nothing. Empty where the
     * database has no such statement.
     */
    public Optional<Sql> allOrNothing(Bracket bracket, List<Sql> guards, List<Sql> inserts, Sql answer) {
        return Optional.empty();
    }

    /** Empty where connections have none. Slots need a writer's shared lock on a row to keep out every update of it. */
    public Optional<Slots> slots() {
        return Optional.empty();
    }

    /** What reclaims the space of a table's deleted rows, where the database is slow to do that by itself. */
    public Optional<String> vacuum(String table) {
        return Optional.empty();
    }

    /**
     * What makes a transaction wait for all that have written to a table, and keeps new ones out until it ends. Empty
     * where a fold gains nothing by that.
     */
    public List<Sql> keepWritersOut(String table) {
        return List.of();
    }

    /** Whether rows are stored in the order of their primary key. */
    public boolean clustersByPrimaryKey() {
        return false;
    }

    /** A table in a select or an update, whose rows must be reached through the given index. */
    public String through(String table, String index) {
        return table;
    }

    /** The start of a delete whose rows must be reached through the given index. */
    public String deleteThrough(String table, String index) {
        return "delete from " + table;
    }

    /** The current time. */
    public String now() {
        return "current_timestamp(6)";
    }

    /** A column's value as text that the database reads back as the same value. */
    public String asText(Column column) {
        return "cast(" + column.name() + " as varchar)";
    }

    /** A text column of the library's own tables, which compares as bytes. */
    public Column exactText(String name) {
        return new Column(name, "varchar", Column.Kind.TEXT, 0, Integer.MAX_VALUE);
    }

    /** Whether a {@link #probe} of many tuples costs no more than a list of them. */
    public boolean probesCheaply() {
        return false;
    }

    /** The most ids for one {@link SqlBuilder#in} of a read. */
    public int idsPerRead() {
        return 5_000;
    }

    /** The most tuples for one {@link #probe}. */
    public final int tuplesPerProbe() {
        return probesCheaply() ? idsPerRead() : 200;
    }

    /**
     * One statement that runs a select for each tuple. Each row starts with the index of its tuple, so it is the
     * database that says which value matched which row.
     *
     * @param columns the columns that the tuples' values are for
     * @param select appends what follows the word {@code select}, given a tuple's values to bind
     */
    public Sql probe(List<Column> columns, List<List<Object>> tuples, BiConsumer<SqlBuilder, List<Object>> select) {
        SqlBuilder sql = sql();
        if (tuples.size() == 1) {
            select.accept(sql.add("select 0, "), tuples.get(0));
            return sql.query();
        }
        for (int index = 0; index < tuples.size(); index++) {
            sql.add(index == 0 ? "(select " : " union all (select ", Integer.toString(index), ", ");
            select.accept(sql, tuples.get(index));
            sql.add(")");
        }
        return sql.query();
    }

    /** Inserts rows, in their order. Each has a value for each column. */
    public Sql insert(String table, List<Column> columns, List<List<Object>> rows) {
        SqlBuilder sql = insertInto(table, columns).add("values ");
        return sql.each(rows, ", ", row -> {
                    for (int index = 0; index < columns.size(); index++) {
                        sql.add(index == 0 ? "(" : ", ").bind(columns.get(index), row.get(index));
                    }
                    sql.add(")");
                })
                .command();
    }

    /** The start of an insert, up to its rows. */
    public final SqlBuilder insertInto(String table, List<Column> columns) {
        SqlBuilder sql = sql("insert into ", table, " (");
        return sql.each(columns, ", ", column -> sql.add(column.name())).add(") ");
    }

    String placeholder(Column column) {
        return "?";
    }

    Object toJdbc(Column column, Object value) {
        return JdbcValues.toJdbc(column, value);
    }

    void in(SqlBuilder sql, Column column, List<?> values) {
        sql.add(column.name(), " in (")
                .each(values, ",", value -> sql.bind(column, value))
                .add(")");
    }

    /** Groups the pairs by their second value, which makes a hot row's condition one short list. */
    void inPairs(SqlBuilder sql, Column first, Column second, List<List<Object>> pairs) {
        Map<Object, List<Object>> groups = new LinkedHashMap<>();
        for (List<Object> pair : pairs) {
            groups.computeIfAbsent(pair.get(1), key -> new ArrayList<>()).add(pair.get(0));
        }
        sql.add("(")
                .each(
                        groups.entrySet(),
                        " or ",
                        group -> sql.equal(second, group.getKey()).add(" and ").in(first, group.getValue()))
                .add(")");
    }

    static boolean hasState(SQLException error, String... prefixes) {
        String state = error.getSQLState();
        return state != null && Arrays.stream(prefixes).anyMatch(state::startsWith);
    }

    /** At least 1, because 0 means "for ever" to every database. */
    static long millis(Duration wait) {
        return Math.min(Integer.MAX_VALUE, Math.max(1, wait.toMillis()));
    }

    /** For a wait that is part of a statement's text. A long one is rounded up, so that the text repeats. */
    static long roughMillis(Duration wait) {
        long millis = millis(wait);
        return millis <= 1_000 ? millis : Math.min(Integer.MAX_VALUE, (millis + 99) / 100 * 100);
    }

    static String seconds(Duration wait) {
        return BigDecimal.valueOf(roughMillis(wait), 3).toPlainString();
    }
}
