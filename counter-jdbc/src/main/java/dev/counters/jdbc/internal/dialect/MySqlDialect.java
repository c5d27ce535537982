package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.sql.SQLException;
import java.time.Duration;

/** MySQL with InnoDB, and what MariaDB shares with it. */
sealed class MySqlDialect extends Dialect permits MariaDbDialect {

    @Override
    public Failure classify(SQLException error) {
        return switch (error.getErrorCode()) {
            case 1062 -> Failure.DUPLICATE;
            // 1020 is MariaDB's snapshot isolation.
            case 1213, 1020 -> Failure.CONFLICT;
            // The last two are the statement time limits of MariaDB and MySQL.
            case 1205, 1969, 3024 -> Failure.LOCK_WAIT;
            case 1146 -> Failure.NO_TABLE;
            case 1568 -> Failure.IN_TRANSACTION;
            // Shutdown, a failed commit, a killed query, a killed connection, an idle connection's end.
            case 1053, 1180, 1317, 1927, 4031 -> Failure.LOST;
            default -> error.getErrorCode() <= 0 || hasState(error, "08") ? Failure.LOST : Failure.REJECTED;
        };
    }

    @Override
    public String locking(Lock lock) {
        return switch (lock) {
            case NONE -> "";
            case SHARED -> " for share";
            case EXCLUSIVE, TOTAL -> " for update";
        };
    }

    @Override
    public boolean readsStaleRows() {
        return true;
    }

    @Override
    public Sql limitLockWait(Sql sql, Duration wait) {
        String hinted =
                sql.text().replaceFirst("select", "select /*+ MAX_EXECUTION_TIME(" + roughMillis(wait) + ") */");
        return new Sql(hinted, sql.parameters(), sql.resultSets());
    }

    @Override
    public boolean clustersByPrimaryKey() {
        return true;
    }

    /** InnoDB locks what it scans, and on a small table the optimiser likes to scan everything. */
    @Override
    public String through(String table, String index) {
        return table + " force index (" + index + ")";
    }

    @Override
    public String deleteThrough(String table, String index) {
        return "delete " + table + " from " + through(table, index);
    }

    @Override
    public String asText(Column column) {
        return "cast(" + column.name() + " as char)";
    }

    @Override
    public Column exactText(String name) {
        return new Column(name, "varbinary", Column.Kind.BINARY, 0, 0);
    }
}
