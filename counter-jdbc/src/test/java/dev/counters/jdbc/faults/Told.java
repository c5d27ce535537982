package dev.counters.jdbc.faults;

import dev.counters.domain.ConflictException;
import dev.counters.domain.OutcomeUnknownException;
import dev.counters.domain.UnavailableException;

/** What a caller was told, as a claim about the database. */
enum Told {
    STORED,
    NOT_WRITTEN,
    UNKNOWN;

    /** Any other error than these three passes through, and fails the test. */
    static Told by(Runnable call) {
        try {
            call.run();
            return STORED;
        } catch (UnavailableException | ConflictException e) {
            return NOT_WRITTEN;
        } catch (OutcomeUnknownException e) {
            return UNKNOWN;
        }
    }
}
