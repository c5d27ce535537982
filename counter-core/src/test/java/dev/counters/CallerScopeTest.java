package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.ConflictException;
import dev.counters.domain.Outcome;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CallerScopeTest extends CountersFixture {

    /** The caller's transaction or connection. It has a store of its own, which shows where a call went. */
    private final ScriptedPort callers = new ScriptedPort();

    private Counters inTransaction() {
        return counters(builder -> builder.callerScope(purpose -> new CallerScope.Transaction(callers.joined())));
    }

    private Counters holdingAConnection() {
        return counters(builder -> builder.callerScope(purpose -> new CallerScope.IdleConnection(callers)));
    }

    @Test
    void readsWritesAndRemovalsJoinTheCallersTransaction() {
        RelationCounter<Long, Long> likes = inTransaction().relation(LIKES);

        likes.add(1L, 1L);

        assertThat(likes.count(1L)).isEqualTo(1);
        assertThat(likes.removeActor(1L)).isEqualTo(1);
        assertThat(port.attempts).hasValue(0);
    }

    @Test
    void aJoinedCallIsNeverRetried() {
        callers.once(batch -> {
            throw new ConflictException("deadlock", null);
        });
        callers.held.add(stockRow(1));
        AmountCounter<Long> stock = counters().within(callers.joined()).amount(STOCK);

        assertThatThrownBy(() -> stock.add(1L, 1))
                .isInstanceOf(ConflictException.class)
                .hasMessage("deadlock");
        assertThatThrownBy(() -> stock.add(1L, 1))
                .isInstanceOf(ConflictException.class)
                .hasMessageContaining("roll");
        assertThat(callers.attempts).hasValue(2);
    }

    @Test
    void submitAndRepairAreRefusedInATransaction() {
        Counters counters = inTransaction();

        assertThatThrownBy(() -> counters.submit(restock(1))).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(counters.relation(LIKES)::repair).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(counters().within(callers.joined()).relation(LIKES)::repair)
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void whatTheScopeThrowsEndsTheCall() {
        IllegalStateException readOnly = new IllegalStateException("read-only");
        Counters counters = counters(builder -> builder.callerScope(purpose -> {
            if (purpose == CallerScope.Purpose.WRITE) {
                throw readOnly;
            }
            return CallerScope.Binding.NONE;
        }));

        assertThatThrownBy(() -> counters.amount(STOCK).add(1L, 1)).isSameAs(readOnly);
        assertThat(counters.amount(STOCK).value(1L)).isZero();
    }

    @Test
    void aLoneCallerReadsAndWritesOnTheConnectionThatItHolds() {
        AmountCounter<Long> stock = holdingAConnection().amount(STOCK);

        stock.add(1L, 3);

        assertThat(stock.value(1L)).isEqualTo(3);
        assertThat(port.attempts).hasValue(0);
    }

    @Test
    void aCallerWithAConnectionWritesAloneWhenTheBatchCannotGetOne() {
        Counters counters = holdingAConnection();
        Gate pool = gathering();
        CompletableFuture<Outcome> waiting = counters.submit(restock(2));

        counters.amount(STOCK).add(1L, 1);

        pool.open();
        waiting.join();
        assertThat(callers.store.storedValue(STOCK, 1L)).isEqualTo(1);
        assertThat(stock(1)).isZero();
    }

    @Test
    void aCallerWithAConnectionAlsoLeavesABatchThatClaimedItBeforeHavingOne() throws Exception {
        Counters counters = holdingAConnection();
        Gate first = gate();
        Gate pool = gate();
        port.stopAfterClaim(first);
        port.once(batch -> {
            batch.claimEarly();
            pool.pass();
            return port.commit(batch);
        });
        counters.submit(restock(2));
        first.awaitArrival();
        Caller<Outcome> caller = call(() -> counters.amount(STOCK).add(1L, 1));
        untilParked(caller);

        first.open();
        caller.result().join();

        pool.open();
        counters.close();
        assertThat(callers.store.storedValue(STOCK, 1L)).isEqualTo(1);
        assertThat(stock(1)).isZero();
    }
}
