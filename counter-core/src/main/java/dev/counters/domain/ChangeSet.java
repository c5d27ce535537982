package dev.counters.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are made in order, all or none.
 *
 * @param changes between 1 and {@link #MAX_SIZE} changes
 * @param onceKey see {@link #once(String)}
 */
public record ChangeSet(List<Change> changes, @Nullable String onceKey) {

    /** The most changes in one set. */
    public static final int MAX_SIZE = 1_000;

    /** The most characters in a once key. */
    public static final int MAX_KEY_LENGTH = 255;

    /** Checks the size and the key. */
    public ChangeSet {
        if (changes.isEmpty()) {
            throw new IllegalArgumentException("A change set is empty: it needs at least one change");
        }
        if (changes.size() > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "A change set has " + changes.size() + " changes, and the limit is " + MAX_SIZE + ": split it");
        }
        for (Change change : changes) {
            if (change == null) {
                throw new IllegalArgumentException("A change set holds a null change");
            }
        }
        changes = List.copyOf(changes);
        if (onceKey != null) {
            if (onceKey.isBlank()) {
                throw new IllegalArgumentException("A once key is empty: give one that names this request");
            }
            Texts.requireStorable(onceKey, MAX_KEY_LENGTH, () -> "A once key");
        }
    }

    /** A set of the given changes. */
    public static ChangeSet of(Change... changes) {
        return new ChangeSet(Arrays.asList(changes), null);
    }

    /** A set of the given changes, in the collection's order. */
    public static ChangeSet of(Collection<? extends Change> changes) {
        if (changes == null) {
            throw new IllegalArgumentException("The collection of changes is null");
        }
        return new ChangeSet(new ArrayList<>(changes), null);
    }

    /**
     * This set, applied at most once for the key. A repeat changes nothing and returns the first outcomes, marked
     * {@link Outcome#replayed()}. The same key with other changes is refused. A refused set does not use up its key.
     * Keys are compared exactly, letter case included.
     */
    public ChangeSet once(String key) {
        if (key == null) {
            throw new IllegalArgumentException("A once key is null: give one that names this request");
        }
        return new ChangeSet(changes, key);
    }
}
