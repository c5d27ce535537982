package dev.counters.internal.batching;

import dev.counters.port.Deadline;
import dev.counters.port.PreparedSet;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A call that answers through a future. Running it completes the future, and so runs the caller's callbacks. */
final class SubmittedCall<R> extends Call implements Runnable {

    private final CompletableFuture<R> future = new Promise();
    private final CallQueue queue;
    private final Completions completions;
    private final Admission admission;
    private final Function<Answer, R> opener;

    /** Published by the queue of {@link Completions}. */
    private @Nullable Answer answer;

    SubmittedCall(
            PreparedSet set,
            Deadline deadline,
            CallQueue queue,
            Completions completions,
            Admission admission,
            Function<Answer, R> opener) {
        super(set, deadline, Thread.currentThread().getId());
        this.queue = queue;
        this.completions = completions;
        this.admission = admission;
        this.opener = opener;
    }

    CompletableFuture<R> future() {
        return future;
    }

    @Override
    void answer(Answer given, @Nullable Regroup regroup) {
        answer = given;
        completions.add(this);
    }

    @Override
    public void run() {
        admission.leave(changes);
        complete(future, opener, Objects.requireNonNull(answer));
    }

    static <R> CompletableFuture<R> complete(CompletableFuture<R> future, Function<Answer, R> opener, Answer answer) {
        try {
            future.complete(opener.apply(answer));
        } catch (RuntimeException | Error e) {
            future.completeExceptionally(e);
        }
        return future;
    }

    /** A future that counts as cancelled only if its call will never be written. */
    private final class Promise extends CompletableFuture<R> {

        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
            if (!queue.withdraw(SubmittedCall.this)) {
                return isCancelled();
            }
            admission.leave(changes);
            // Opened only so that the listener hears of it.
            SubmittedCall.complete(new CompletableFuture<>(), opener, Answer.failed(Failures.cancelled(), retries));
            return super.cancel(mayInterruptIfRunning);
        }
    }
}
