package dev.counters.port;

import java.util.OptionalLong;

/**
 * What a store holds about an actor, a target, or the row of an amount.
 *
 * @param id the id as the store spells it, so that ids which the store takes for one are equal
 * @param status whether it exists and is eligible
 * @param value its count or value, or empty where no number is kept or was read. A relation's target needs one.
 * @param min the least number that the store can hold there
 * @param max the greatest
 */
public record Entry(Object id, Status status, OptionalLong value, long min, long max) {

    /** Whether an id can take part in changes. */
    public enum Status {
        /** It exists, and passes any condition in the mapping. */
        ELIGIBLE,
        /** It exists, and fails the mapping's condition. Its pairs can still be removed. */
        NOT_ELIGIBLE,
        /** It does not exist. */
        MISSING
    }

    /** An eligible id whose number can be any {@code long}. */
    public static Entry of(Object id, long value) {
        return new Entry(id, Status.ELIGIBLE, OptionalLong.of(value), Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** An id that does not exist. */
    public static Entry missing(Object id) {
        return new Entry(id, Status.MISSING, OptionalLong.empty(), 0, 0);
    }
}
