package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.time.Duration;
import java.util.List;

/** MariaDB, whose compound statements make one round trip of several with no driver option. */
final class MariaDbDialect extends MySqlDialect {

    /** From 1,000 values on, MariaDB turns a list into a join, which locks rows in another order. */
    private static final int MAX_LIST = 999;

    @Override
    public String locking(Lock lock) {
        return lock == Lock.SHARED ? " lock in share mode" : super.locking(lock);
    }

    @Override
    public Sql limitLockWait(Sql sql, Duration wait) {
        return sql("set statement max_statement_time=", seconds(wait), " for ")
                .embed(sql)
                .build(sql.resultSets());
    }

    /** A time limit could strike just after the commit and hide it, so this limits lock waits alone: in whole seconds. */
    @Override
    public Sql limitWriteWait(Sql sql, Duration wait) {
        return sql("set statement innodb_lock_wait_timeout=", Long.toString(Math.max(1, wait.toSeconds())), " for ")
                .embed(sql)
                .build(sql.resultSets());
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
    public Sql pipeline(List<Sql> statements) {
        Sql body = super.pipeline(statements);
        return sql("begin not atomic ").embed(body).add("; end").build(body.resultSets());
    }

    /** An update that KILL QUERY meets at the wrong moment reports success and no rows. 1020 is a conflict. */
    @Override
    public Sql insisting(Sql write, int rows) {
        return sql("begin not atomic ")
                .embed(write)
                .add("; if row_count() <> " + rows + " then signal sqlstate '45000' set mysql_errno = 1020,")
                .add(" message_text = 'An update of counts was cut short'; end if; end")
                .command();
    }

    @Override
    void in(SqlBuilder sql, Column column, List<?> values) {
        for (int from = 0; from < values.size(); from += MAX_LIST) {
            sql.add(from == 0 ? "(" : " or ");
            super.in(sql, column, values.subList(from, Math.min(values.size(), from + MAX_LIST)));
        }
        sql.add(")");
    }
}
