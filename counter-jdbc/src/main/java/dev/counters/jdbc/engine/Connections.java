package dev.counters.jdbc.engine;

import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.spi.RunnerSource;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.port.CallContext;
import dev.counters.port.Deadline;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Takes connections from the application's pool within a call's deadline, which no pool has a parameter for.
 *
 * <p>A wait for a busy pool ends on an interrupt. A wait for a silent server, as when the pool checks an idle connection,
 * does not. So when the server has not been heard from lately, another thread does the waiting.
 */
final class Connections implements AutoCloseable {

    /** Pools trust a connection that was used this recently: HikariCP for half a second. */
    private static final long TRUST_NANOS = Duration.ofMillis(400).toNanos();

    private static final int MAX_WAITING_THREADS = 64;

    private final RunnerSource source;
    private final Tenancy tenancy;
    private final Watchdog watchdog = new Watchdog();
    private final ExecutorService waiters = new ThreadPoolExecutor(
            0, MAX_WAITING_THREADS, 5, TimeUnit.SECONDS, new SynchronousQueue<>(), Threads.named("connect"));
    private volatile long heardAt = System.nanoTime();

    Connections(RunnerSource source, Tenancy tenancy) {
        this.source = source;
        this.tenancy = tenancy;
    }

    /** Where something unknown may be bound to the caller's thread, the caller always waits itself. */
    SqlRunner open(Deadline deadline) {
        if (System.nanoTime() - heardAt > TRUST_NANOS && tenancy.isKnown()) {
            CallContext context = tenancy.names();
            String name = context.current();
            try {
                return await(
                        CompletableFuture.supplyAsync(() -> context.call(name, () -> openHere(deadline)), waiters),
                        deadline);
            } catch (RejectedExecutionException e) {
                return openHere(deadline);
            }
        }
        return openHere(deadline);
    }

    /** Notes that the server has just answered. */
    void heard() {
        heardAt = System.nanoTime();
    }

    @Override
    public void close() {
        waiters.shutdownNow();
        watchdog.close();
    }

    private SqlRunner openHere(Deadline deadline) {
        try (Watchdog.Watch watch = watchdog.watch(deadline)) {
            return source.open();
        } catch (SQLException e) {
            throw deadline.passed() ? late(e) : new UnavailableException("No connection could be had: " + e, e);
        }
    }

    private static SqlRunner await(CompletableFuture<SqlRunner> opening, Deadline deadline) {
        try {
            return opening.get(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (TimeoutException e) {
            opening.thenAccept(Connections::giveBack);
            throw late(null);
        } catch (InterruptedException e) {
            opening.thenAccept(Connections::giveBack);
            Thread.currentThread().interrupt();
            throw new UnavailableException("The call was interrupted while it waited for a connection", e);
        }
    }

    private static void giveBack(SqlRunner runner) {
        try {
            runner.close();
        } catch (SQLException ignored) {
            // Nothing was done on it, and its caller has already been told that.
        }
    }

    private static UnavailableException late(@Nullable SQLException cause) {
        return new UnavailableException(
                "The deadline passed while waiting for a connection: the pool is exhausted or the database is not"
                        + " answering",
                cause);
    }
}
