package dev.counters.domain;

/**
 * Why a rule said no to a change set.
 *
 * @param reason the rule
 * @param index the place of the refused change in its set, from 0
 * @param change the refused change
 * @param current the value that the change met, after the changes before it in its set; 0 if there is none
 */
public record Refusal(Reason reason, int index, Change change, long current) {

    /** The rules that can say no. */
    public enum Reason {
        /** The actor does not exist. */
        ACTOR_MISSING("the actor does not exist"),
        /** The actor exists, but the mapping's condition leaves it out. */
        ACTOR_NOT_ELIGIBLE("the actor is not eligible"),
        /** The target, or the row of an amount, does not exist. */
        TARGET_MISSING("the target does not exist"),
        /** The target, or the row of an amount, exists, but the mapping's condition leaves it out. */
        TARGET_NOT_ELIGIBLE("the target is not eligible"),
        /** The actor is its own target, in a relation that refuses that. */
        SELF("an actor cannot be its own target"),
        /** The value would leave its declared bounds, or the range of its column or of a {@code long}. */
        OUT_OF_BOUNDS("the result would be out of bounds"),
        /** {@code compareAndSet} met another value than it expected. */
        UNEXPECTED_VALUE("the value is not the expected one"),
        /** The once key was used before, for other changes. */
        KEY_REUSED("the set's once key was already used for other changes");

        private final String text;

        Reason(String text) {
            this.text = text;
        }
    }

    @Override
    public String toString() {
        boolean aboutValue = reason == Reason.OUT_OF_BOUNDS || reason == Reason.UNEXPECTED_VALUE;
        return "Refused line " + (index + 1) + ", " + change + ": " + reason.text
                + (aboutValue ? "; the current value is " + current : "");
    }
}
