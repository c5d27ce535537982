package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** H2, in any of its modes. */
final class H2Dialect extends Dialect {

    @Override
    public Failure classify(SQLException error) {
        return switch (error.getErrorCode()) {
            case 23505 -> Failure.DUPLICATE;
            case 40001, 90131 -> Failure.CONFLICT;
            case 50200, 57014 -> Failure.LOCK_WAIT;
            case 42102, 42103, 42104 -> Failure.NO_TABLE;
            // No code, a closed object, an I/O error, a broken connection, a closed database.
            case 0, 90007, 90028, 90031, 90067, 90098, 90121 -> Failure.LOST;
            default -> Failure.REJECTED;
        };
    }

    @Override
    public String locking(Lock lock) {
        return lock.compareTo(Lock.EXCLUSIVE) >= 0 ? " for update" : "";
    }

    @Override
    public boolean sharesLocks() {
        return false;
    }

    @Override
    public Optional<Sql> readCommitted() {
        return Optional.empty();
    }

    @Override
    public Sql limitLockWait(Sql sql, Duration wait) {
        return sql.text().endsWith(" for update")
                ? sql().embed(sql).add(" wait ", seconds(wait)).query()
                : sql;
    }

    @Override
    public int idsPerRead() {
        return 1_000;
    }

    @Override
    Object toJdbc(Column column, Object value) {
        return value instanceof UUID && column.kind() == Column.Kind.UUID ? value : super.toJdbc(column, value);
    }

    /** H2 finds no index for an OR, so a plain list comes first. */
    @Override
    void inPairs(SqlBuilder sql, Column first, Column second, List<List<Object>> pairs) {
        sql.in(first, pairs.stream().map(pair -> pair.get(0)).distinct().toList())
                .add(" and ");
        super.inPairs(sql, first, second, pairs);
    }
}
