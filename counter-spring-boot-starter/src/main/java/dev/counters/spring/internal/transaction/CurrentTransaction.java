package dev.counters.spring.internal.transaction;

import dev.counters.CallerScope;
import org.springframework.transaction.IllegalTransactionStateException;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** What Spring says of the innermost transaction on this thread. */
final class CurrentTransaction {

    private CurrentTransaction() {}

    /** Whether it is over and its listeners are running. Spring still calls it active then. */
    static boolean isCompleting() {
        return TransactionSynchronizationManager.isActualTransactionActive()
                && !TransactionSynchronizationManager.isSynchronizationActive();
    }

    /** Refuses a write if it is read-only, which not every database would do by itself. */
    static void requireFitFor(CallerScope.Purpose purpose) {
        if (purpose == CallerScope.Purpose.WRITE && TransactionSynchronizationManager.isCurrentTransactionReadOnly()) {
            String name = TransactionSynchronizationManager.getCurrentTransactionName();
            throw new IllegalTransactionStateException("A counter cannot be changed in "
                    + (name == null ? "a read-only transaction" : "the read-only transaction " + name)
                    + ": remove readOnly = true, or make the call outside it");
        }
    }
}
