package dev.counters.internal.batching;

import dev.counters.domain.UnavailableException;
import dev.counters.port.CallContext;
import dev.counters.port.CounterPort;
import dev.counters.port.PreparedSet;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The lanes of one port, one for each call context, and the threads that they share. */
final class GroupCommit {

    private static final long TICK_NANOS = 20_000_000;
    private static final long IDLE_THREAD_SECONDS = 30;
    private static final long SHUTDOWN_SECONDS = 1;

    private final CounterPort port;
    private final CallContext context;
    private final Limits limits;
    private final Admission admission;
    private final Map<String, Lane> lanes = new ConcurrentHashMap<>();
    private final AtomicBoolean ticking = new AtomicBoolean();
    private final AtomicInteger threadNumbers = new AtomicInteger();
    private final ExecutorService threads = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_THREAD_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), this::newThread);
    private final Completions completions = new Completions(threads);

    GroupCommit(CounterPort port, CallContext context, Limits limits, Admission admission) {
        this.port = port;
        this.context = context;
        this.limits = limits;
        this.admission = admission;
    }

    /** The lane of the calling thread's context. */
    private Lane lane() {
        String name = Objects.requireNonNull(
                context.current(),
                "CallContext.current() returned null: a thread in no context needs a name, such as \"\"");
        Lane lane = lanes.get(name);
        return lane != null
                ? lane
                : lanes.computeIfAbsent(name, key -> new Lane(port, context, key, limits, threads, completions));
    }

    Answer write(PreparedSet set, @Nullable CounterPort idle) {
        Lane lane = lane();
        BlockingCall call = new BlockingCall(set, limits.newDeadline());
        CounterPort own = idle == null ? port : idle;
        return admission.around(call.changes, limits.capacity(), () -> {
            lane.add(call, own);
            Answer answer = call.await(lane, idle != null);
            return answer != null ? answer : SoloBatch.write(own, set, limits, call.deadline);
        });
    }

    <R> CompletableFuture<R> submit(PreparedSet set, Function<Answer, R> opener) {
        Lane lane = lane();
        SubmittedCall<R> call =
                new SubmittedCall<>(set, limits.newDeadline(), lane.queue(), completions, admission, opener);
        UnavailableException refusal = admission.enter(call.changes, limits.capacity());
        if (refusal != null) {
            return SubmittedCall.complete(call.future(), opener, Answer.failed(refusal, 0));
        }
        lane.add(call, null);
        if (!ticking.get() && ticking.compareAndSet(false, true)) {
            startTicking();
        }
        return call.future();
    }

    /** Stops the threads. One that is stuck in a caller's callback or in the port ends when that does. */
    void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(SHUTDOWN_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void startTicking() {
        try {
            threads.execute(this::tick);
        } catch (RuntimeException | Error noThread) {
            // The call is already queued, so it must not fail here. The next one tries again.
            ticking.set(false);
        }
    }

    /** Futures have no thread of their own, so this one keeps their deadlines for as long as any call is open. */
    private void tick() {
        do {
            while (admission.depth() > 0) {
                Thread.interrupted();
                LockSupport.parkNanos(this, TICK_NANOS);
                lanes.values().forEach(lane -> lane.expireAll(Duration.ZERO));
                completions.unblock();
            }
            ticking.set(false);
        } while (admission.depth() > 0 && ticking.compareAndSet(false, true));
    }

    private Thread newThread(Runnable work) {
        // It must not inherit the thread-locals of whichever caller happened to start it.
        Thread thread = new Thread(null, work, "counters-" + threadNumbers.incrementAndGet(), 0, false);
        thread.setDaemon(true);
        return thread;
    }
}
