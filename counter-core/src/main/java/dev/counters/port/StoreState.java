package dev.counters.port;

import dev.counters.domain.Tally;
import java.util.Optional;

/** What a store holds before a batch, as its port read it under the batch's locks. {@link Rules} only reads it. */
public interface StoreState {

    /** The entry for an id as a change gives it. */
    Entry entry(Tally<?> tally, Object id);

    /** Whether a pair is present. Its ids are those of the two entries. */
    boolean isPresent(Pair pair);

    /** What is kept under a once key. */
    Optional<Receipt> receipt(String onceKey);
}
