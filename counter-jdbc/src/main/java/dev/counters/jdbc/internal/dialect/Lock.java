package dev.counters.jdbc.internal.dialect;

/** How strongly a select locks its rows, weakest first. */
public enum Lock {
    /** Not at all. */
    NONE,
    /** Against deletion, as a foreign key does. */
    SHARED,
    /** Against other writers of their counts. */
    EXCLUSIVE,
    /** Against everyone, even those who only refer to them. */
    TOTAL;

    /** The stronger of the two. */
    public Lock or(Lock other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
