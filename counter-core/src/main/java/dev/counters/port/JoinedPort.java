package dev.counters.port;

/**
 * A port that works inside a transaction of the caller's, on the caller's thread. Its {@link #write} never commits. A
 * refusal leaves that transaction usable, and a conflict marks it rollback-only where that is possible.
 */
public interface JoinedPort extends CounterPort {}
