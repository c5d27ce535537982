package dev.counters.testkit;

import dev.counters.port.JoinedPort;

/** An open transaction of the application's own. One thread uses it at a time. */
public interface CallerTransaction extends AutoCloseable {
    /** The port, joined to this transaction. */
    JoinedPort port();

    /** Creates a post as the application would. If the application's framework delays inserts, let it. */
    void createPost(long id);

    /** Commits. */
    void commit();

    /** Rolls back whatever was not committed, and gives back the connection or session. */
    @Override
    void close();
}
