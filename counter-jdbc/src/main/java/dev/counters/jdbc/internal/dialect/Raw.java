package dev.counters.jdbc.internal.dialect;

/**
 * Trusted SQL that stands where a bound value could.
 *
 * @param sql text with no parameters
 */
public record Raw(String sql) {

    /** SQL's NULL. */
    public static final Raw NULL = new Raw("null");
}
