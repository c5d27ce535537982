package dev.counters.devservers;

import java.util.List;

/**
 * Redis, alone or as a cluster of three masters. The shared ones start on first use and stop with the JVM.
 *
 * <p>To use your own, give {@code redis://host:port} as the system property {@code counters.redis.url}, or the nodes'
 * URLs with commas between them as {@code counters.redis.cluster.url}; or set {@code COUNTERS_REDIS_URL} or {@code
 * COUNTERS_REDIS_CLUSTER_URL}.
 */
public final class DevRedis implements AutoCloseable {
    private static final Setting SINGLE = new Setting("counters.redis.url");
    private static final Setting CLUSTER = new Setting("counters.redis.cluster.url");

    private static final Lazy<String> SHARED =
            new Lazy<>(() -> SINGLE.value().orElseGet(() -> startPrivate().url()));
    private static final Lazy<List<String>> SHARED_CLUSTER = new Lazy<>(() -> CLUSTER.value()
            .map(urls -> List.of(urls.split("\\s*,\\s*")))
            .orElseGet(() -> EmbeddedRedis.startCluster(CLUSTER).stream()
                    .map(EmbeddedRedis::url)
                    .toList()));

    private final EmbeddedRedis server;

    private DevRedis(EmbeddedRedis server) {
        this.server = server;
    }

    /** The URL of this JVM's shared server. */
    public static String sharedUrl() {
        return SHARED.get();
    }

    /** The URLs of the nodes of this JVM's shared cluster. */
    public static List<String> sharedClusterUrls() {
        return SHARED_CLUSTER.get();
    }

    /** Starts an embedded server that nothing else uses, so that it can be killed. */
    public static DevRedis startPrivate() {
        return new DevRedis(EmbeddedRedis.start(SINGLE));
    }

    /** In the form {@code redis://host:port}. */
    public String url() {
        return server.url();
    }

    /** Ends the server with SIGKILL. It keeps nothing on disk, so its keys are lost. */
    public void kill() {
        server.process().kill();
    }

    /** Kills the server if it runs, and starts an empty one on the same port. */
    public void restart() {
        server.process().restart();
    }

    @Override
    public void close() {
        server.process().close();
    }
}
