package dev.counters.jdbc.engine;

/**
 * A parent or counted row, as it was read.
 *
 * @param key its key
 * @param eligible whether it meets the mapping's condition
 * @param value its number; 0 if that is NULL or there is none
 * @param version its named version; 0 likewise
 */
record Row(Object key, boolean eligible, long value, long version) {}
