package com.example.mvstore;

import dev.counters.domain.IdType;
import dev.counters.domain.Side;
import dev.counters.domain.Tally;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** How counters lie in two sorted maps: one of values by id for each tally, and one of pairs for each side. */
final class Keys {
    private Keys() {}

    static String valuesOf(Tally<?> tally) {
        return "values of " + tally;
    }

    static String pairsOf(Side<?, ?> side) {
        return "pairs of " + side;
    }

    /** The start of the key of every pair of one id. No id holds a NUL. */
    static String prefix(Object id) {
        return id + "\0";
    }

    static String pair(Object id, Object other) {
        return prefix(id) + other;
    }

    static <K> K parse(Class<K> type, String text) {
        return type.cast(IdType.of(type).parse(text));
    }

    static String cursorAfter(Object id) {
        return HexFormat.of().formatHex(id.toString().getBytes(StandardCharsets.UTF_8));
    }

    static String idIn(String cursor) {
        try {
            return new String(HexFormat.of().parseHex(cursor), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("This cursor is not one that a page gave", e);
        }
    }
}
