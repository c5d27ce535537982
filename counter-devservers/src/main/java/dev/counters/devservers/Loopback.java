package dev.counters.devservers;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** The only address that anything here listens on. */
final class Loopback {
    static final String HOST = "127.0.0.1";

    /** A Redis cluster node also listens this far above its port. */
    private static final int CLUSTER_BUS_OFFSET = 10_000;

    private Loopback() {}

    /** Picks below the ephemeral range, so that no client socket takes the port while a killed server is down. */
    static int freePort() {
        return ThreadLocalRandom.current()
                .ints(1_000, 12_000, 22_000)
                .filter(port -> isFree(port) && isFree(port + CLUSTER_BUS_OFFSET))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No port is free on " + HOST));
    }

    static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 512, new InetSocketAddress(HOST, port).getAddress());
    }

    private static boolean isFree(int port) {
        try (ServerSocket ignored = listen(port)) {
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
