package dev.counters.jpa.internal.model;

import java.util.Locale;

/** Compares the names of tables and columns, which two entities may spell with other quotes or letter case. */
public final class Names {

    private Names() {}

    /** The name without quotes, in lower case. */
    public static String plain(String name) {
        return name.replace("\"", "").replace("`", "").toLowerCase(Locale.ROOT);
    }

    /** Whether the two name the same thing. */
    public static boolean same(String one, String other) {
        return plain(one).equals(plain(other));
    }
}
