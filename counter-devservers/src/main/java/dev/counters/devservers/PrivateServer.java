package dev.counters.devservers;

import java.util.Objects;

/** An embedded server that one test owns, and may crash. Closing it stops it and deletes its data. */
public final class PrivateServer implements AutoCloseable {
    private final DevServer server;
    private final Endpoint endpoint;
    private final ServerProcess process;

    PrivateServer(DevServer server, Endpoint endpoint) {
        this.server = server;
        this.endpoint = endpoint;
        this.process = Objects.requireNonNull(endpoint.process());
    }

    public DevDatabase newDatabase() {
        return server.newDatabase(endpoint);
    }

    /** Ends every process of the server with SIGKILL. */
    public void kill() {
        process.kill();
    }

    /** Kills the server if it runs, starts it on the same port and data, and waits until it has recovered. */
    public void restart() {
        process.restart();
    }

    @Override
    public void close() {
        process.close();
    }
}
