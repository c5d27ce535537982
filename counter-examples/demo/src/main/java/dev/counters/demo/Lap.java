package dev.counters.demo;

/** What was stored after a crowd liked the post through one contender. */
record Lap(String name, Contender.Kind kind, int members, long stored, long rows, Crowd.Rush rush) {
    boolean isExact() {
        return stored == members && rows == members && rush.accepted() == members;
    }

    boolean isLibraryFault() {
        return kind != Contender.Kind.RECIPE && !isExact();
    }

    double likesPerSecond() {
        return members * 1e9 / rush.time().toNanos();
    }

    /** What is wrong with a lap that is not exact. */
    String fault() {
        if (!rush.failures().isEmpty()) {
            return Screen.number(rush.failures().size()) + " calls failed: "
                    + rush.failures().get(0);
        }
        return stored < members && rows == members
                ? "lost " + Screen.number(members - stored)
                : "wrong: %s rows, %s acknowledged".formatted(Screen.number(rows), Screen.number(rush.accepted()));
    }
}
