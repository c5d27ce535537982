package dev.counters.internal.batching;

import dev.counters.domain.ConflictException;
import dev.counters.domain.UnavailableException;
import dev.counters.internal.batching.Flight.Kind;
import dev.counters.internal.batching.Flight.Stage;
import dev.counters.port.RowId;
import dev.counters.port.RowsHeldException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state machine of group commit, for one call context. It has no clock, thread or I/O, and never blocks.
 *
 * <p>A call is queued, claimed by a {@link Flight}, or committing. It keeps its place in the order of arrival until it
 * is taken out, so a failed attempt only has to let go of it. Each method that takes a call out says so to exactly one
 * thread, which answers it. As long as a call is here, a flight is under way, provided that whoever is handed a flight
 * flies it and then calls {@link #next}.
 */
final class CallQueue {

    /**
     * How many calls must be ready before a second batch starts beside the first. For fewer, one commit beats two. Each
     * further batch needs many more.
     */
    static final int WORTH_ANOTHER_BATCH = 24;

    /** A full batch, and some of the calls behind it. */
    private static final int LOOK_AHEAD = Selection.MAX_CHANGES + 4 * WORTH_ANOTHER_BATCH;

    private final int maxBatches;
    private final int slowCapacity;
    private final Set<Call> calls = new LinkedHashSet<>();
    private final List<Flight> flights = new ArrayList<>();

    /** The rows that lone and shared flights are writing. */
    private final Set<RowId> busy = new HashSet<>();

    /** The rows that another transaction was seen to hold, and the latest report of them. */
    private final Set<RowId> held = new HashSet<>();

    private @Nullable RowsHeldException heldReport;
    private @Nullable Flight slowFlight;
    private int slowChanges;
    private int arrivalsOnFreeRows;

    CallQueue(int maxBatches, int slowCapacity) {
        this.maxBatches = maxBatches;
        this.slowCapacity = slowCapacity;
    }

    /**
     * Takes a call in.
     *
     * @param canLead whether its thread would write it if it is alone
     * @return a flight that must now be flown, by the call's own thread if it is a lone one; or null
     * @throws UnavailableException if it needs a held row and the slow lane is full
     */
    synchronized @Nullable Flight add(Call call, boolean canLead) {
        if (call.needsAnyOf(held)) {
            if (!admitToSlowLane(call)) {
                throw Failures.slowLaneFull();
            }
            calls.add(call);
            return startSlow();
        }
        calls.add(call);
        if (flights.isEmpty()) {
            Flight flight = open(canLead && calls.size() == 1 ? Kind.LONE : Kind.SHARED);
            if (flight.kind == Kind.LONE) {
                board(flight, List.of(call));
            }
            return flight;
        }
        boolean look = !call.writesAnyOf(busy) && ++arrivalsOnFreeRows % WORTH_ANOTHER_BATCH == 0;
        return look ? startShared(Integer.MAX_VALUE) : null;
    }

    /** A further flight that is worth starting now, or null. */
    synchronized @Nullable Flight start() {
        // Calls further back have had their look on arrival, and a hot row's long backlog is costly to walk.
        Flight flight = startShared(flights.isEmpty() ? Integer.MAX_VALUE : flights.size() * LOOK_AHEAD);
        return flight != null ? flight : startSlow();
    }

    /** Ends a landed flight, and returns the one that its writer should fly next, or null. */
    synchronized @Nullable Flight next(Flight landed) {
        if (landed == slowFlight) {
            slowFlight = null;
        } else {
            flights.remove(landed);
        }
        return start();
    }

    /** Fixes the calls of a flight, if that is not done yet, and returns them. */
    synchronized List<Call> claim(Flight flight) {
        if (flight.stage == Stage.BOARDING) {
            board(flight, flight.isSlow() ? Selection.slow(calls, held) : nextBatch());
        }
        return flight.calls;
    }

    /** Passes the point of no return, unless one of the flight's calls was withdrawn. */
    synchronized boolean commit(Flight flight) {
        if (!flight.spoiled) {
            flight.stage = Stage.COMMITTING;
        }
        return !flight.spoiled;
    }

    /** Takes a call out unless it is committing or gone. It will never be written. */
    synchronized boolean withdraw(Call call) {
        Flight flight = call.flight;
        if ((flight != null && flight.stage == Stage.COMMITTING) || !takeOut(call)) {
            return false;
        }
        if (flight != null) {
            flight.spoiled = true;
        }
        return true;
    }

    /** Withdraws a call that its thread wants to write by itself, unless that would overtake an earlier one of its own. */
    synchronized boolean withdrawToWriteAlone(Call call, boolean evenIfClaimed) {
        Set<RowId> rows = Set.copyOf(call.set.exclusive());
        for (Call other : calls) {
            if (other != call && other.submitter == call.submitter && other.writesAnyOf(rows)) {
                return false;
            }
        }
        return (evenIfClaimed || call.flight == null) && withdraw(call);
    }

    /** Takes out a call that is committing, for a caller that can wait no longer. It may be written or not. */
    synchronized boolean abandon(Call call) {
        return call.flight != null && call.flight.stage == Stage.COMMITTING && takeOut(call);
    }

    /** Lands a flight for good, and takes out its calls. One that had been taken out before is null in the list. */
    synchronized List<@Nullable Call> finish(Flight flight) {
        List<@Nullable Call> finished = new ArrayList<>(flight.calls.size());
        for (Call call : flight.calls) {
            finished.add(takeOut(call) ? call : null);
        }
        land(flight, true);
        return finished;
    }

    /** Lands a flight that wrote nothing. Its calls are queued again, in batches of half the size if so asked. */
    synchronized void release(Flight flight, boolean split) {
        requeue(flight, split);
        land(flight, true);
    }

    /** Releases a flight that lost to other writers, and takes out and returns the calls that are out of attempts. */
    synchronized List<Call> releaseAfterConflict(
            Flight flight, ConflictException conflict, int maxAttempts, boolean split) {
        List<Call> exhausted = new ArrayList<>();
        for (Call call : requeue(flight, split)) {
            call.obstacle = conflict;
            if (++call.conflicts < maxAttempts) {
                call.retries++;
            } else if (takeOut(call)) {
                exhausted.add(call);
            }
        }
        land(flight, true);
        return exhausted;
    }

    /**
     * Releases a flight that met held rows, and sends the calls that need them to the slow lane. Where the port could
     * not name the rows a second time, the batch is halved until one call is left to blame.
     *
     * @return the calls that the slow lane has no room for, which are taken out
     */
    synchronized List<Call> releaseAfterWait(Flight flight, RowsHeldException report) {
        boolean named = flight.calls.stream().anyMatch(call -> call.needsAnyOf(report.rows()));
        boolean mystery = !named && !flight.isSlow() && flight.calls.stream().anyMatch(call -> call.retries > 0);
        for (Call call : requeue(flight, mystery)) {
            call.obstacle = report;
            call.retries++;
        }
        land(flight, named);
        held.addAll(
                mystery && flight.calls.size() == 1 ? flight.calls.get(0).set.exclusive() : report.rows());
        heldReport = report;
        slowChanges = 0;
        List<Call> excess = new ArrayList<>();
        for (Call call : calls) {
            if (call.flight == null && call.needsAnyOf(held) && !admitToSlowLane(call)) {
                excess.add(call);
            }
        }
        excess.forEach(this::takeOut);
        return excess;
    }

    /** The oldest calls, as far as the test holds for them. */
    synchronized List<Call> oldestWhile(Predicate<Call> test) {
        return calls.stream().takeWhile(test).toList();
    }

    /** A flight that is still waiting to get hold of the store, or null. */
    synchronized @Nullable Flight unconnected() {
        for (Flight flight : flights) {
            if (!flight.connected) {
                return flight;
            }
        }
        return slowFlight != null && !slowFlight.connected ? slowFlight : null;
    }

    /** Callers who wake together would always share one batch, and so one core of the database. Half are left. */
    private List<Call> nextBatch() {
        List<Call> ready = Selection.shared(calls, busy, held, Integer.MAX_VALUE);
        boolean alone = flights.size() == 1 && maxBatches > 1 && ready.size() == calls.size();
        return alone && ready.size() >= 2 * WORTH_ANOTHER_BATCH ? Selection.firstHalf(ready) : ready;
    }

    private @Nullable Flight startShared(int reach) {
        if (calls.isEmpty() || flights.size() >= maxBatches) {
            return null;
        }
        for (Flight flight : flights) {
            if (flight.stage == Stage.BOARDING || flight.stage == Stage.LANDED) {
                return null; // That writer is about to take whatever is ready.
            }
        }
        int needed = Math.max(1, WORTH_ANOTHER_BATCH * flights.size() * flights.size());
        Iterable<Call> near = () -> calls.stream().limit(reach).iterator();
        boolean ready = calls.size() >= needed
                && Selection.shared(near, busy, held, needed).size() == needed;
        return ready ? open(Kind.SHARED) : null;
    }

    private @Nullable Flight startSlow() {
        if (slowFlight != null || held.isEmpty()) {
            return null;
        }
        if (calls.stream().noneMatch(call -> call.needsAnyOf(held))) {
            held.clear();
            slowChanges = 0;
        } else if (!Selection.slow(calls, held).isEmpty()) {
            slowFlight = new Flight(Kind.SLOW);
        }
        return slowFlight;
    }

    private boolean admitToSlowLane(Call call) {
        if (slowChanges > 0 && call.changes > slowCapacity - slowChanges) {
            return false;
        }
        slowChanges += call.changes;
        call.obstacle = heldReport;
        return true;
    }

    private Flight open(Kind kind) {
        Flight flight = new Flight(kind);
        flights.add(flight);
        return flight;
    }

    private void board(Flight flight, List<Call> chosen) {
        flight.calls = chosen;
        flight.stage = Stage.CLAIMED;
        for (Call call : chosen) {
            call.flight = flight;
            if (!flight.isSlow()) {
                busy.addAll(call.set.exclusive());
            }
        }
    }

    private List<Call> requeue(Flight flight, boolean split) {
        List<Call> remaining =
                flight.calls.stream().filter(call -> call.flight == flight).toList();
        for (Call call : remaining) {
            call.flight = null;
            if (split) {
                call.company = Math.min(call.company, (flight.calls.size() + 1) / 2);
            }
        }
        return remaining;
    }

    /** A slow flight clears its rows of suspicion, unless it learned nothing about them. */
    private void land(Flight flight, boolean learned) {
        flight.stage = Stage.LANDED;
        for (Call call : flight.calls) {
            if (!flight.isSlow()) {
                call.set.exclusive().forEach(busy::remove);
            } else if (learned) {
                call.set.exclusive().forEach(held::remove);
                call.set.shared().forEach(held::remove);
            }
        }
        if (held.isEmpty()) {
            slowChanges = 0;
        }
    }

    private boolean takeOut(Call call) {
        call.flight = null;
        return calls.remove(call);
    }
}
