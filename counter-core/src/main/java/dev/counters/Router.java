package dev.counters;

import dev.counters.CallerScope.Binding;
import dev.counters.CallerScope.IdleConnection;
import dev.counters.CallerScope.Purpose;
import dev.counters.CallerScope.Transaction;
import dev.counters.CounterListener.Mode;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.Outcome;
import dev.counters.internal.batching.Writer;
import dev.counters.port.CounterPort;
import dev.counters.port.Deadline;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends each call to the caller's transaction, to its idle connection, or to the library's own writer. */
record Router(Writer writer, CallerScope scope, Observer observer) {

    Outcome apply(Change change) {
        return apply(ChangeSet.of(change)).get(0);
    }

    List<Outcome> apply(ChangeSet set) {
        long start = System.nanoTime();
        Binding binding = scope.current(Purpose.WRITE);
        if (binding instanceof Transaction joined) {
            return observer.outcomes(set, Mode.JOINED, start, writer.writeJoined(set, joined.port()));
        }
        return observer.outcomes(set, Mode.OWN, start, writer.write(set, portOf(binding)));
    }

    <R> CompletableFuture<R> submit(ChangeSet set, Function<List<Outcome>, R> shape) {
        long start = System.nanoTime();
        Binding binding = scope.current(Purpose.SUBMIT);
        if (binding instanceof Transaction) {
            throw new IllegalStateException("submit cannot join the caller's transaction, so a rollback would not "
                    + "undo it: call apply here, or submit after the transaction has ended");
        }
        return writer.submit(
                set, portOf(binding), answer -> shape.apply(observer.outcomes(set, Mode.OWN, start, answer)));
    }

    <R> R read(BiFunction<CounterPort, Deadline, R> query) {
        return step(Purpose.READ, query);
    }

    /** One port call on this thread, with a deadline of its own. */
    <R> R step(Purpose purpose, BiFunction<CounterPort, Deadline, R> step) {
        return writer.run(portOf(scope.current(purpose)), step);
    }

    boolean isJoined() {
        return scope.current(Purpose.WRITE) instanceof Transaction;
    }

    /** The port on the transaction or connection that the caller holds, or null if it holds neither. */
    private static @Nullable CounterPort portOf(Binding binding) {
        if (binding instanceof Transaction joined) {
            return joined.port();
        }
        return binding instanceof IdleConnection idle ? idle.port() : null;
    }
}
