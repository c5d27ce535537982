package dev.counters;

import dev.counters.domain.Amount;
import dev.counters.domain.Change;
import dev.counters.domain.Outcome;
import dev.counters.domain.RefusedException;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * The values of one amount. A write throws {@link RefusedException} if the id is unknown or the value would leave its
 * bounds, and {@link IllegalArgumentException} for a bad id or a quantity that is not positive.
 *
 * @param <K> the type of the id
 */
public final class AmountCounter<K> {

    private final Amount<K> amount;
    private final Router router;

    AmountCounter(Amount<K> amount, Router router) {
        this.amount = amount;
        this.router = router;
    }

    /** Raises the value. */
    public Outcome add(K id, long quantity) {
        return router.apply(Change.add(amount, id, quantity));
    }

    /** Lowers the value. */
    public Outcome subtract(K id, long quantity) {
        return router.apply(Change.subtract(amount, id, quantity));
    }

    /** Replaces the value, whatever it is. */
    public Outcome set(K id, long value) {
        return router.apply(Change.set(amount, id, value));
    }

    /** Replaces the value if it is the expected one, and is refused otherwise. */
    public Outcome compareAndSet(K id, long expected, long value) {
        return router.apply(Change.compareAndSet(amount, id, expected, value));
    }

    /**
     * The value.
     *
     * @throws RefusedException if the id is unknown
     */
    public long value(K id) {
        Long value = values(Collections.singleton(id)).get(id);
        if (value == null) {
            throw new RefusedException(amount, id);
        }
        return value;
    }

    /** The value of each id, in the order given. An unknown id is left out, since 0 would be a real value. */
    public Map<K, Long> values(Collection<? extends K> ids) {
        Set<K> distinct = Arguments.ids(amount, ids);
        Map<K, Long> found = router.read((port, deadline) -> port.values(amount, distinct, deadline));
        Map<K, Long> values = new LinkedHashMap<>();
        distinct.forEach(id -> values.computeIfAbsent(id, found::get));
        return Collections.unmodifiableMap(values);
    }
}
