package dev.counters.jdbc.internal.dialect;

/** What an error from the database means, told by its code and never by its message. */
public enum Failure {
    /** A unique key already holds the value. */
    DUPLICATE,
    /** A deadlock or a serialisation failure. The whole transaction may be gone. */
    CONFLICT,
    /** A lock was not granted in time. */
    LOCK_WAIT,
    /** The table does not exist. */
    NO_TABLE,
    /** The isolation level could not be set, because the connection came with a transaction open. */
    IN_TRANSACTION,
    /** The connection or the server is gone or failing, so what became of the statement is not known. */
    LOST,
    /** The database said no, for any other reason. */
    REJECTED
}
