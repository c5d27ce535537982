package dev.counters.benchmarks.method;

/** A contender's answers and the database disagree. A wrong result has no speed. */
public final class WrongResultException extends RuntimeException {

    private static final long serialVersionUID = 1;

    /** The message says what was expected and what was found. */
    public WrongResultException(String message) {
        super(message);
    }

    /** Throws unless the two are equal. */
    public static void check(String what, Object expected, Object found) {
        if (!expected.equals(found)) {
            throw new WrongResultException(what + " should be " + expected + ", but is " + found);
        }
    }
}
