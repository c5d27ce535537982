package dev.counters;

import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.CounterException;
import dev.counters.domain.MappingException;
import dev.counters.domain.Outcome;
import dev.counters.domain.Relation;
import dev.counters.internal.batching.Limits;
import dev.counters.internal.batching.Writer;
import dev.counters.port.CounterPort;
import dev.counters.port.JoinedPort;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The entry point. Make one for each port and share it: it is thread-safe, and only calls made through the same
 * instance can share a commit.
 *
 * <p>A call commits by itself and returns after the commit, unless it is made {@link #within} a transaction or the
 * {@link CallerScope} reports one. Every call ends by its deadline.
 */
public final class Counters implements CounterOperations, AutoCloseable {

    private final Writer writer;
    private final Observer observer;
    private final Router router;
    private final Operations operations;

    private Counters(Builder builder) {
        Limits limits = new Limits(builder.timeout, builder.maxAttempts, builder.queueCapacity, builder.maxBatches);
        this.writer = new Writer(builder.port, limits, builder.groupCommit);
        this.observer = new Observer(builder.listener);
        this.router = new Router(writer, builder.callerScope, observer);
        this.operations = new Operations(router);
    }

    /** With the default settings. */
    public static Counters on(CounterPort port) {
        return builder(port).build();
    }

    /** To choose the settings. */
    public static Builder builder(CounterPort port) {
        return new Builder(port);
    }

    @Override
    public <A, T> RelationCounter<A, T> relation(Relation<A, T> relation) {
        return operations.relation(relation);
    }

    @Override
    public <K> AmountCounter<K> amount(Amount<K> amount) {
        return operations.amount(amount);
    }

    @Override
    public List<Outcome> apply(ChangeSet set) {
        return operations.apply(set);
    }

    /** Queues one change, as {@link #submit(ChangeSet)} does a set. */
    public CompletableFuture<Outcome> submit(Change change) {
        return router.submit(ChangeSet.of(Arguments.required(change, "The change")), outcomes -> outcomes.get(0));
    }

    /**
     * Queues a set without waiting for it. The future completes after the commit, or fails with the
     * {@link CounterException} that {@link #apply} would throw; a full queue and a closed instance fail it at once.
     * Changes that one thread submits to one row keep their order. If {@code cancel} returns true, nothing is written.
     * Where batching is off, the set is written at once and the future is already complete.
     *
     * @throws IllegalStateException if the caller is in a transaction, which a queued write could not join
     * @throws MappingException if the port does not map one of the counters
     */
    public CompletableFuture<List<Outcome>> submit(ChangeSet set) {
        return router.submit(Arguments.required(set, "The change set"), outcomes -> outcomes);
    }

    /**
     * Calls that run in the caller's transaction, on its thread. They never commit, retry or share a batch.
     *
     * @param transaction what the adapter's {@code join} method returned
     */
    public CounterOperations within(JoinedPort transaction) {
        CallerScope.Binding joined = new CallerScope.Transaction(Arguments.required(transaction, "The joined port"));
        return new Operations(new Router(writer, purpose -> joined, observer));
    }

    /** How many self-committing changes have been accepted and not yet answered. */
    public int queueDepth() {
        return writer.depth();
    }

    /** Refuses new calls, finishes those that were accepted, and stops the library's threads. The port stays open. */
    @Override
    public void close() {
        writer.close();
    }

    /** The settings of a {@link Counters}. */
    public static final class Builder {

        /** The default of {@link #timeout}. */
        public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

        /** The default of {@link #maxAttempts}. */
        public static final int DEFAULT_MAX_ATTEMPTS = 100;

        /** The default of {@link #queueCapacity}. */
        public static final int DEFAULT_QUEUE_CAPACITY = 50_000;

        /** The default of {@link #maxBatches}. */
        public static final int DEFAULT_MAX_BATCHES = 4;

        private static final Duration MAX_TIMEOUT = Duration.ofDays(1);

        private final CounterPort port;
        private Duration timeout = DEFAULT_TIMEOUT;
        private int maxAttempts = DEFAULT_MAX_ATTEMPTS;
        private int queueCapacity = DEFAULT_QUEUE_CAPACITY;
        private int maxBatches = DEFAULT_MAX_BATCHES;
        private boolean groupCommit = true;
        private @Nullable CounterListener listener;
        private CallerScope callerScope = CallerScope.NONE;

        private Builder(CounterPort port) {
            if (port instanceof JoinedPort) {
                throw new IllegalArgumentException("This port has joined a transaction: build Counters on the port "
                        + "that it came from, and pass this one to within(..)");
            }
            this.port = Arguments.required(port, "The port");
        }

        /** How long a call may take, waiting and retries included. A repair or removal has this long for each step. */
        public Builder timeout(Duration timeout) {
            Arguments.required(timeout, "timeout");
            if (timeout.isNegative() || timeout.isZero() || timeout.compareTo(MAX_TIMEOUT) > 0) {
                throw new IllegalArgumentException("timeout must be positive and at most a day, not " + timeout);
            }
            this.timeout = timeout;
            return this;
        }

        /** How many conflicts end a self-committing call. With 1 it is never retried after one. */
        public Builder maxAttempts(int maxAttempts) {
            this.maxAttempts = Arguments.positive(maxAttempts, "maxAttempts");
            return this;
        }

        /** Whether concurrent calls may share a transaction, where the port says that this is safe. On by default. */
        public Builder groupCommit(boolean groupCommit) {
            this.groupCommit = groupCommit;
            return this;
        }

        /** How many changes may wait for an answer before more are refused. Half may wait for held rows. */
        public Builder queueCapacity(int changes) {
            this.queueCapacity = Arguments.positive(changes, "queueCapacity");
            return this;
        }

        /**
         * How many batches of one call context may be written at once, each on its own connection and rows. A further
         * one starts only when many calls wait. Retrying held rows takes one more connection.
         */
        public Builder maxBatches(int maxBatches) {
            this.maxBatches = Arguments.positive(maxBatches, "maxBatches");
            return this;
        }

        /** Who is told of calls, batches, retries and drift. */
        public Builder listener(CounterListener listener) {
            this.listener = Arguments.required(listener, "listener");
            return this;
        }

        /** How to find the caller's transaction or connection. Without one, only {@link Counters#within} joins. */
        public Builder callerScope(CallerScope callerScope) {
            this.callerScope = Arguments.required(callerScope, "callerScope");
            return this;
        }

        /** Makes the instance. It starts no thread until calls have to wait. */
        public Counters build() {
            return new Counters(this);
        }
    }
}
