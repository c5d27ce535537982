package dev.counters.jdbc.mapping;

/** How a write claims the rows that hold its counts. Every strategy keeps every promise. */
public enum Strategy {
    /**
     * Counts move by a relative update, {@code set n = n + ?}. Where the database can decide a lone change by itself,
     * that guarded update is the claim. Otherwise the rows are first locked in order.
     */
    ATOMIC_UPDATE,

    /** Rows are always read with {@code select … for update} before anything is written. */
    PESSIMISTIC_LOCK,

    /**
     * Rows are read without locks. The update that finds a row unchanged is the lock, and a write that finds it changed
     * is tried again on a fresh read. A write that has lost three times locks first, so that it cannot starve.
     */
    OPTIMISTIC_LOCK
}
