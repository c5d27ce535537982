package dev.counters.internal.batching;

import java.util.List;

/** The right to make one attempt at one batch. Its queue guards it, and moves it through its stages. */
final class Flight {

    enum Kind {
        /** One caller's own call, on that caller's thread. */
        LONE,
        /** Whatever is queued for rows that are free. */
        SHARED,
        /** Calls that need rows which another transaction was seen to hold. */
        SLOW
    }

    enum Stage {
        /** It has no calls yet. */
        BOARDING,
        /** It has its calls, and they can still be withdrawn. */
        CLAIMED,
        /** Nobody can withdraw. */
        COMMITTING,
        /** Its calls were answered or queued again, and it only keeps its writer's place. */
        LANDED
    }

    final Kind kind;
    Stage stage = Stage.BOARDING;
    List<Call> calls = List.of();

    /** Whether one of its calls was withdrawn, so that it must not commit. */
    boolean spoiled;

    /** Whether its port has got hold of the store. */
    volatile boolean connected;

    Flight(Kind kind) {
        this.kind = kind;
    }

    boolean isSlow() {
        return kind == Kind.SLOW;
    }
}
