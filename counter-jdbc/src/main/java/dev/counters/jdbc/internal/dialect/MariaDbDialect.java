package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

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
        return waiting(Math.max(1, wait.toSeconds())).embed(sql).build(sql.resultSets());
    }

    /** A duplicate key or a locked row is an ordinary "no" here, which the driver would log if it came as an error. */
    @Override
    public Optional<Sql> allOrNothing(List<Sql> writes, Sql query) {
        SqlBuilder sql = waiting(0)
                .add("begin not atomic declare made_ int; start transaction;")
                .add(" begin declare exit handler for 1062, 1205 set made_ = 0; ");
        sql.each(writes, "; if row_count() = 1 then ", sql::embed)
                .add("; set made_ = row_count();", " end if;".repeat(writes.size() - 1), " end; if made_ = 1 then ");
        return Optional.of(
                sql.embed(query).add("; commit; else rollback; end if; end").query());
    }

    private SqlBuilder waiting(long seconds) {
        return sql("set statement max_statement_time=0, innodb_lock_wait_timeout=" + seconds + " for ");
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
