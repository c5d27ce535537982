package dev.counters.testkit;

import static dev.counters.testkit.Answer.assertRefused;
import static dev.counters.testkit.Answer.movedTo;
import static dev.counters.testkit.Answer.unchanged;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.SHELF;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.domain.Refusal.Reason;
import dev.counters.domain.RefusedException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Values and their bounds, one call at a time. */
interface AmountTests {
    @Test
    default void anAmountRisesAndFalls(Rig rig) {
        long product = rig.product(10);

        assertThat(rig.stock.add(product, 5)).isEqualTo(movedTo(15));
        assertThat(rig.stock.subtract(product, 2)).isEqualTo(movedTo(13));

        assertThat(rig.stock.value(product)).isEqualTo(13);
        rig.assertStored(STOCK, product, 13);
    }

    @Test
    default void stockReachesZeroAndGoesNoLower(Rig rig) {
        long product = rig.product(4);

        RefusedException refused = assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.stock.subtract(product, 5));

        assertThat(refused.currentValue()).isEqualTo(4);
        assertThat(rig.stock.subtract(product, 4)).isEqualTo(movedTo(0));
        rig.assertStored(STOCK, product, 0);
    }

    @Test
    default void bothDeclaredBoundsCanBeReachedAndNotPassed(Rig rig) {
        long member = rig.member();

        assertThat(rig.points.subtract(member, 100)).isEqualTo(movedTo(-100));
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.points.subtract(member, 1));
        assertThat(rig.points.add(member, 1_000_100)).isEqualTo(movedTo(1_000_000));
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.points.add(member, 1));
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.points.set(member, -101));

        rig.assertStored(POINTS, member, 1_000_000);
    }

    @Test
    default void aValueFoundOutsideItsBoundsMayOnlyMoveTowardsThem(Rig rig) {
        long product = rig.product(-10);
        long member = rig.member();
        rig.store.overwrite(POINTS, member, 2_000_000);

        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.stock.subtract(product, 1));
        assertThat(rig.stock.add(product, 3)).isEqualTo(movedTo(-7));
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.points.add(member, 1));
        assertThat(rig.points.subtract(member, 1)).isEqualTo(movedTo(1_999_999));

        rig.assertStored(STOCK, product, -7);
        rig.assertStored(POINTS, member, 1_999_999);
    }

    @Test
    default void arithmeticThatWouldOverflowIsRefused(Rig rig) {
        long product = rig.product(Long.MAX_VALUE - 1);
        long member = rig.member();
        rig.store.overwrite(POINTS, member, -50);

        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.stock.add(product, Long.MAX_VALUE));
        assertRefused(Reason.OUT_OF_BOUNDS, () -> rig.points.subtract(member, Long.MAX_VALUE));
        assertThat(rig.stock.add(product, 1)).isEqualTo(movedTo(Long.MAX_VALUE));

        rig.assertStored(STOCK, product, Long.MAX_VALUE);
        rig.assertStored(POINTS, member, -50);
    }

    @Test
    default void setWritesItsValueEvenIfThatIsWhatTheInstanceLastSaw(Rig rig) {
        long product = rig.product(0);
        rig.stock.set(product, 10);
        rig.other.amount(STOCK).subtract(product, 3);

        assertThat(rig.stock.set(product, 10)).isEqualTo(movedTo(10));
        assertThat(rig.stock.set(product, 10)).isEqualTo(unchanged(false, 10));

        rig.assertStored(STOCK, product, 10);
    }

    @Test
    default void compareAndSetWritesOnlyOverTheExpectedValue(Rig rig) {
        long product = rig.product(40);

        assertThat(rig.stock.compareAndSet(product, 40, 35)).isEqualTo(movedTo(35));
        RefusedException refused =
                assertRefused(Reason.UNEXPECTED_VALUE, () -> rig.stock.compareAndSet(product, 40, 30));

        assertThat(refused.currentValue()).isEqualTo(35);
        rig.assertStored(STOCK, product, 35);
    }

    @Test
    default void anAmountIsFoundByItsOwnKey(Rig rig) {
        int shelf = rig.shelf(7);
        int neighbour = rig.shelf(9);

        assertThat(rig.counters.amount(SHELF).subtract(shelf, 2)).isEqualTo(movedTo(5));

        assertThat(rig.counters.amount(SHELF).values(List.of(shelf, neighbour)))
                .isEqualTo(Map.of(shelf, 5L, neighbour, 9L));
        rig.assertStored(SHELF, shelf, 5);
    }
}
