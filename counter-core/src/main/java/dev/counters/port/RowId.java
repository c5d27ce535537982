package dev.counters.port;

/**
 * Names something that a write locks. The core and lock services use it to tell which calls contend. No count depends
 * on it, so two spellings of one id may have two names.
 *
 * @param space the table, or whatever else the key is unique in
 * @param key an id, or a list of ids: something whose {@code toString()} is the same in every JVM
 */
public record RowId(String space, Object key) {

    @Override
    public String toString() {
        return space + ":" + key;
    }
}
