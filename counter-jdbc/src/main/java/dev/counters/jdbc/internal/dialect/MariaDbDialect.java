package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** MariaDB, whose compound statements make one round trip of several with no driver option. */
final class MariaDbDialect extends MySqlDialect {

    /** From 1,000 values on, MariaDB turns a list into a join, which locks rows in another order. */
    private static final int MAX_LIST = 999;

    /**
     * {@code uuid_short()} counts up across the server, outside any transaction. A slot's id is the block of 4,096
     * that this counter is in, followed by the connection's id. So using up a block retires every slot.
     */
    private static final Slots SLOTS = new Slots(
            new Raw("uuid_short() div 4096 % 2147483648 << 32 | connection_id()"),
            " on duplicate key update delta = delta + values(delta)",
            command("do benchmark(4096, uuid_short())"));

    /** With {@code sql_mode=ORACLE}, variables and handlers are declared in another syntax. */
    private final boolean oracleMode;

    MariaDbDialect(boolean oracleMode) {
        this.oracleMode = oracleMode;
    }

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
        String settings = wait.isZero()
                ? "innodb_lock_wait_timeout=0, foreign_key_checks=1"
                : "innodb_lock_wait_timeout=" + Math.max(1, wait.toSeconds());
        return sql("set statement max_statement_time=0, ", settings, " for ")
                .embed(sql)
                .build(sql.resultSets());
    }

    @Override
    public boolean writesWithoutWaiting() {
        return true;
    }

    /**
     * A duplicate, a locked row or a missing parent is an ordinary "no", which the driver would log as an error.
     *
     * <pre>{@code
     * begin not atomic BEGIN;
     *   begin declare exit handler for … UNDO;
     *     if exists (SELECT) and exists (SELECT) then
     *       UPDATE; if row_count() = 1 then INSERT; ANSWER; else UNDO; end if;
     *     end if;
     *   end;
     * END; end
     * }</pre>
     */
    @Override
    public Optional<Sql> allOrNothing(Bracket bracket, List<Sql> guards, List<Sql> inserts, Sql answer) {
        if (oracleMode) {
            return Optional.empty();
        }
        // The server parses and sets up each step and each "if" anew for every call, so there are as few as can be.
        SqlBuilder sql = sql("begin not atomic ").embed(bracket.begin());
        sql.add("; begin declare exit handler for 1062, 1205, 1452 ")
                .embed(bracket.undo())
                .add("; ");
        Deque<String> ends = new ArrayDeque<>();
        boolean written = false;
        for (int index = 0; index < guards.size(); index++) {
            if (isSelect(guards, index)) {
                sql.add("if exists (").embed(guards.get(index));
                while (isSelect(guards, index + 1)) {
                    sql.add(") and exists (").embed(guards.get(++index));
                }
                sql.add(") then ");
            } else {
                written = true;
                sql.embed(guards.get(index)).add("; if row_count() = 1 then ");
            }
            ends.push(written ? "else " + bracket.undo().text() + "; end if; " : "end if; ");
        }
        inserts.forEach(insert -> sql.embed(insert).add("; "));
        sql.embed(answer).add("; ", String.join("", ends), "end; ");
        return Optional.of(sql.embed(bracket.end()).add("; end").query());
    }

    private static boolean isSelect(List<Sql> statements, int index) {
        return index < statements.size() && statements.get(index).resultSets() > 0;
    }

    @Override
    public Optional<Slots> slots() {
        return Optional.of(SLOTS);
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
