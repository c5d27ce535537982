package dev.counters.port;

import dev.counters.domain.ChangeSet;
import dev.counters.domain.ConflictException;
import dev.counters.domain.MappingException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.Page;
import dev.counters.domain.Relation;
import dev.counters.domain.Side;
import dev.counters.domain.Slice;
import dev.counters.domain.StoreException;
import dev.counters.domain.Tally;
import dev.counters.domain.UnavailableException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A store of counters. An implementation is thread-safe, makes one attempt at each call, and ends it by its deadline.
 * Batching, retries and argument checks are the core's work, and what changes do is decided by {@link Rules}.
 *
 * <p>Every method throws {@link MappingException} for a counter that the port does not know, and
 * {@link UnavailableException} if the store cannot be reached in time or the port is closed.
 */
public interface CounterPort extends AutoCloseable {

    /**
     * Names the rows that a set locks, and does whatever must be done on the caller's thread. It does no I/O.
     *
     * @throws IllegalArgumentException if the store cannot hold one of the set's ids
     */
    PreparedSet prepare(ChangeSet set);

    /**
     * Writes independent change sets in one transaction. A port gets hold of the store, calls {@link Batch#claim()},
     * locks the rows in one global order, reads them, lets {@link Rules} decide, writes the differences, calls
     * {@link Batch#committing()} and commits. After any exception but the last of these, nothing is written.
     *
     * @return one result for each claimed set, in their order
     * @throws ConflictException if other writers won, so that another attempt may succeed
     * @throws RowsHeldException if a lock was not granted within {@link Batch#lockWait()}
     * @throws StoreException if one of the sets made a statement fail; the core then writes them apart
     * @throws OutcomeUnknownException if the commit was sent and not answered
     */
    List<Result> write(Batch batch);

    /** The counts or values of distinct ids, keyed by the ids as given. An id with no value may be left out. */
    <K> Map<K, Long> values(Tally<K> tally, Set<K> ids, Deadline deadline);

    /** Those of the targets, as given, that the actor is paired with. */
    <A, T> Set<T> among(Relation<A, T> relation, A actor, Set<T> targets, Deadline deadline);

    /**
     * One page of the ids that are paired with an id, newest first where the store can tell.
     *
     * @throws IllegalArgumentException if the page's cursor is not one that this port gave
     */
    <K, O> Slice<O> page(Side<K, O> side, K id, Page page, Deadline deadline);

    /**
     * Compares the stored counts of about {@code limit} ids, those next after {@code after} in the store's order, with
     * their pairs. A side that stores no counts has nothing to check.
     *
     * @param after the {@link Recount#last()} of the chunk before, or null for the first
     * @param fix whether to correct the wrong counts, in one transaction that is safe beside concurrent writes
     * @throws ConflictException if fixing lost to other writers
     * @throws RowsHeldException if fixing met a row that stayed locked
     */
    <K> Recount<K> recount(Side<K, ?> side, @Nullable K after, int limit, boolean fix, Deadline deadline);

    /**
     * The pages that the removal of an actor or target works through. A port that has joined a transaction first locks
     * the id against new pairs, and looks past the transaction's snapshot.
     */
    default <K, O> Slice<O> pageForRemoval(Side<K, O> side, K id, Page page, Deadline deadline) {
        return page(side, id, page, deadline);
    }

    /**
     * The last step in the removal of an actor or target: deletes some of what its absent pairs have left in the store,
     * such as soft-deleted rows.
     *
     * @return whether there may be more, so that it should be called again
     */
    default <K> boolean sweep(Side<K, ?> side, K id, Deadline deadline) {
        return false;
    }

    /**
     * How to carry a call to another thread. It is {@link CallContext#none()} where the port knows that nothing is
     * bound to the caller's thread. It is empty where something may be, and calls are then not batched. It
     * is asked for each call, so it may become empty later.
     */
    default Optional<CallContext> callContext() {
        return Optional.empty();
    }

    /** Stops the port's own threads. It leaves open the pool or client that it was given. */
    @Override
    default void close() {}
}
