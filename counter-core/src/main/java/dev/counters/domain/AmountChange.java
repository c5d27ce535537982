package dev.counters.domain;

/**
 * A change to one value, made by the factory methods of {@link Change}.
 *
 * @param kind what to do
 * @param amount the amount
 * @param id whose value
 * @param operand the quantity to add or subtract, or the value to set
 * @param expected the value that {@link Kind#COMPARE_AND_SET} requires, and otherwise 0
 */
public record AmountChange(Kind kind, Amount<?> amount, Object id, long operand, long expected) implements Change {

    /** What can be done to a value. */
    public enum Kind {
        /** Raise it. */
        ADD,
        /** Lower it. */
        SUBTRACT,
        /** Replace it. */
        SET,
        /** Replace it if it is the expected one. */
        COMPARE_AND_SET
    }

    /** Checks the id and the quantity. */
    public AmountChange {
        if (kind == null || amount == null) {
            throw new IllegalArgumentException("A change's " + (kind == null ? "kind" : "amount") + " is null");
        }
        IdType.require(amount, id);
        if ((kind == Kind.ADD || kind == Kind.SUBTRACT) && operand <= 0) {
            throw new IllegalArgumentException("A quantity of " + amount + " must be positive, not " + operand
                    + ": add raises a value and subtract lowers it");
        }
    }

    @Override
    public Counter counter() {
        return amount;
    }

    @Override
    public String toString() {
        String subject = amount + " of " + id;
        return switch (kind) {
            case ADD -> "add " + operand + " to " + subject;
            case SUBTRACT -> "subtract " + operand + " from " + subject;
            case SET -> "set " + subject + " to " + operand;
            case COMPARE_AND_SET -> "set " + subject + " from " + expected + " to " + operand;
        };
    }
}
