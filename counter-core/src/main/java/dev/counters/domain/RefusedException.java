package dev.counters.domain;

import org.jspecify.annotations.Nullable;

/** A rule said no. Nothing was written, and a caller's transaction is still usable. */
public final class RefusedException extends CounterException {

    private static final long serialVersionUID = 1L;

    private final Refusal.Reason reason;
    private final int index;
    private final transient @Nullable Change change;
    private final long current;

    /** The refusal of a change set. */
    public RefusedException(Refusal refusal) {
        super(refusal.toString(), null);
        this.reason = refusal.reason();
        this.index = refusal.index();
        this.change = refusal.change();
        this.current = refusal.current();
    }

    /** The refusal to read the value of an id that does not exist. */
    public RefusedException(Amount<?> amount, Object id) {
        super("Cannot read the " + amount + " of " + id + ": the row does not exist", null);
        this.reason = Refusal.Reason.TARGET_MISSING;
        this.index = 0;
        this.change = null;
        this.current = 0;
    }

    /** The rule that said no. */
    public Refusal.Reason reason() {
        return reason;
    }

    /** The refused change, or null if a read was refused. */
    public @Nullable Change change() {
        return change;
    }

    /** The place of the refused change in its set, from 0. */
    public int index() {
        return index;
    }

    /** The value that the change met, such as the stock that was left; 0 if there is none. */
    public long currentValue() {
        return current;
    }
}
