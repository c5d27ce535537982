package dev.counters.jdbc.engine;

import dev.counters.port.Deadline;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;

/** Interrupts threads that wait past their deadlines. It looks every so often, so a wait that ends in time is cheap. */
final class Watchdog implements AutoCloseable {

    private static final long LOOK_EVERY_MILLIS = 25;

    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean looking = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.named("watchdog"), new ThreadPoolExecutor.DiscardPolicy());

    /** One thread's wait. Closing it takes back any interrupt that it caused. */
    final class Watch implements AutoCloseable {

        private final Thread waiter = Thread.currentThread();
        private final Deadline deadline;
        private final ReentrantLock lock = new ReentrantLock();
        private boolean over;
        private boolean interrupted;

        private Watch(Deadline deadline) {
            this.deadline = deadline;
        }

        private void interruptIfLate() {
            lock.lock();
            try {
                if (!over && !interrupted && deadline.passed() && !waiter.isInterrupted()) {
                    interrupted = true;
                    waiter.interrupt();
                }
            } finally {
                lock.unlock();
            }
        }

        @Override
        public void close() {
            watches.remove(this);
            lock.lock();
            try {
                over = true;
                if (interrupted) {
                    Thread.interrupted();
                }
            } finally {
                lock.unlock();
            }
        }
    }

    Watchdog() {
        thread.setKeepAliveTime(5, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
    }

    /** Watches the current thread until the watch is closed. */
    Watch watch(Deadline deadline) {
        Watch watch = new Watch(deadline);
        watches.add(watch);
        keepLooking();
        return watch;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void keepLooking() {
        if (!looking.get() && looking.compareAndSet(false, true)) {
            thread.schedule(this::look, LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void look() {
        watches.forEach(Watch::interruptIfLate);
        looking.set(false);
        if (!watches.isEmpty()) {
            keepLooking();
        }
    }
}
