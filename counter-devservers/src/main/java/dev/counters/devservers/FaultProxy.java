package dev.counters.devservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A TCP proxy on loopback that cuts, stalls or delays the connections to one database. */
public final class FaultProxy implements AutoCloseable {
    /** Matches a commit, but neither {@code READ COMMITTED} nor {@code autocommit}. */
    public static final Pattern COMMIT = Pattern.compile("(?i)(?<![a-z_])commit(?![a-z_])");

    /** A cut that waits for its request. */
    record Cut(Pattern request, boolean delivered, CompletableFuture<Void> done) {}

    private final InetSocketAddress target;
    private final ServerSocket listener;
    private final String url;
    private final Set<ProxyLink> links = ConcurrentHashMap.newKeySet();
    private final AtomicReference<@Nullable Cut> nextCut = new AtomicReference<>();
    private final AtomicReference<CompletableFuture<Boolean>> flowing =
            new AtomicReference<>(CompletableFuture.completedFuture(true));
    private final LongAdder requests = new LongAdder();
    private volatile Duration latency = Duration.ZERO;

    FaultProxy(InetSocketAddress target, IntFunction<String> urlAtPort) {
        this.target = target;
        try {
            listener = Loopback.listen(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        url = urlAtPort.apply(listener.getLocalPort());
        ProxyLink.inBackground(this::accept);
    }

    /** The database's JDBC URL through this proxy. It turns off TLS and named statements, so that requests show. */
    public String url() {
        return url;
    }

    /** Cuts the next connection that commits, so that the server never sees the commit. Completes when it has. */
    public CompletableFuture<Void> cutBeforeCommit() {
        return cutBefore(COMMIT);
    }

    /** Lets the next commit through, and cuts its connection in place of the answer. Completes when it has. */
    public CompletableFuture<Void> cutAfterCommit() {
        return cutAfter(COMMIT);
    }

    /** As {@link #cutBeforeCommit}, for the next request in which this pattern is found. */
    public CompletableFuture<Void> cutBefore(Pattern request) {
        return arm(request, false);
    }

    /** As {@link #cutAfterCommit}, for the next request in which this pattern is found. */
    public CompletableFuture<Void> cutAfter(Pattern request) {
        return arm(request, true);
    }

    /** Cuts every open connection now. New ones are still accepted. */
    public void cutAll() {
        links.forEach(ProxyLink::cut);
    }

    /** Holds all bytes in both directions, on old and new connections, until {@link #resume}. */
    public void stall() {
        flowing.updateAndGet(gate -> gate.isDone() ? new CompletableFuture<>() : gate);
    }

    /** Delivers what was held, and carries on. */
    public void resume() {
        Objects.requireNonNull(flowing.get()).complete(true);
    }

    /** Adds this much to each round trip. */
    public void latency(Duration added) {
        latency = added;
    }

    /** How many times a client has spoken after the server, which is to say round trips, on all connections. */
    public long roundTrips() {
        return requests.sum();
    }

    @Override
    public void close() {
        ProxyLink.closeQuietly(listener);
        cutAll();
        resume();
    }

    void awaitFlow() {
        Objects.requireNonNull(flowing.get()).join();
    }

    void beginRoundTrip() {
        requests.increment();
        long due = System.nanoTime() + latency.toNanos();
        for (long left = latency.toNanos(); left > 0; left = due - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    @Nullable
    Cut claimCut(byte[] request, int length) {
        Cut cut = nextCut.get();
        boolean claimed = cut != null
                && cut.request()
                        .matcher(new String(request, 0, length, StandardCharsets.ISO_8859_1))
                        .find()
                && nextCut.compareAndSet(cut, null);
        return claimed ? cut : null;
    }

    void forget(ProxyLink link) {
        links.remove(link);
    }

    private CompletableFuture<Void> arm(Pattern request, boolean delivered) {
        Cut cut = new Cut(request, delivered, new CompletableFuture<>());
        nextCut.set(cut);
        return cut.done();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                ProxyLink link = new ProxyLink(this, client);
                links.add(link);
                link.open(target);
            }
        } catch (IOException expected) {
            // The listener was closed.
        }
    }
}
