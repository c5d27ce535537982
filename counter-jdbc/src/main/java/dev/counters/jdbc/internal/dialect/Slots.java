package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;

/**
 * The SQL by which a connection adds up its deltas for one count in one row, its slot, so that a hot count has few rows
 * to sum.
 *
 * <p>An id that a fold has deleted must not be used again: a transaction with an older snapshot would see its new row in
 * place of the old one, and read too low a count.
 *
 * @param id the slot's id, which no other connection gets
 * @param orAdd what follows an insert of a delta, so that it adds to the slot if that is there
 * @param retire gives every connection a new id
 */
public record Slots(Raw id, String orAdd, Sql retire) {}
