package dev.counters.jdbc.engine;

import dev.counters.domain.ConflictException;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.port.Cell;
import dev.counters.port.Decision;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@link Strategy#OPTIMISTIC_LOCK}: claims rows that were read without locks, and fails if anything has changed since.
 * A table's lone counted row is claimed by the update that finds it unchanged. Several rows are locked in order and
 * compared, because an update locks its rows in no order.
 */
final class OptimisticClaim {

    private OptimisticClaim() {}

    /** Claims the rows, and returns the cells whose updates were their claims. */
    static Set<Cell> claim(Session session, BatchState state, Decision decision, CountWrites counts)
            throws SQLException {
        Set<Cell> written = new HashSet<>();
        Map<TableRows, List<Map<Object, Row>>> seen = new HashMap<>();
        List<Object> guarded = state.guarded();
        for (TableRows table : state.locks().tables()) {
            Cell cell = session.dialect().limitsUpdateWaits() ? loneCell(state, decision, table) : null;
            if (cell == null) {
                seen.put(table, table.copy());
                table.read(session, RowLocks.Mode.LOCKING);
            } else {
                written.add(cell);
                update(session, state, decision, counts, cell);
            }
        }
        state.readGuarded();
        session.flush();
        seen.forEach((table, rows) -> require(table.copy().equals(rows)));
        require(state.guarded().equals(guarded));
        return written;
    }

    private static @Nullable Cell loneCell(BatchState state, Decision decision, TableRows table) {
        for (Cell cell : decision.deltas().keySet()) {
            TallyRows rows = state.tally(cell.tally());
            if (rows.isAloneIn(table) && rows.countRow(cell.id()) != null) {
                return cell;
            }
        }
        return null;
    }

    private static void update(Session session, BatchState state, Decision decision, CountWrites counts, Cell cell)
            throws SQLException {
        TallyRows rows = state.tally(cell.tally());
        Row row = Objects.requireNonNull(rows.countRow(cell.id()));
        long delta = Objects.requireNonNull(decision.deltas().get(cell));
        session.claim(counts.moveIfUnchanged(rows.plan(), cell.id(), row, delta), changed -> require(changed == 1));
    }

    private static void require(boolean unchanged) {
        if (!unchanged) {
            throw new ConflictException("Another writer changed the row after it was read", null);
        }
    }
}
