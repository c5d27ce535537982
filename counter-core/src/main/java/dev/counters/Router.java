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
        CounterPort idle = binding instanceof IdleConnection connection ? connection.port() : null;
        return observer.outcomes(set, Mode.OWN, start, writer.write(set, idle));
    }

    <R> CompletableFuture<R> submit(ChangeSet set, Function<List<Outcome>, R> shape) {
        long start = System.nanoTime();
        Binding binding = scope.current(Purpose.SUBMIT);
        if (binding instanceof Transaction) {
            throw new IllegalStateException("submit cannot join the caller's transaction, so a rollback would not "
                    + "undo it: call apply here, or submit after the transaction has ended");
        }
        CounterPort idle = binding instanceof IdleConnection connection ? connection.port() : null;
        return writer.submit(set, idle, answer -> shape.apply(observer.outcomes(set, Mode.OWN, start, answer)));
    }

    <R> R read(BiFunction<CounterPort, Deadline, R> query) {
        return step(Purpose.READ, query);
    }

    /** One port call on this thread, with a deadline of its own. */
    <R> R step(Purpose purpose, BiFunction<CounterPort, Deadline, R> step) {
        Binding binding = scope.current(purpose);
        if (binding instanceof Transaction joined) {
            return writer.run(joined.port(), step);
        }
        return writer.run(binding instanceof IdleConnection idle ? idle.port() : null, step);
    }

    boolean isJoined() {
        return scope.current(Purpose.WRITE) instanceof Transaction;
    }
}
