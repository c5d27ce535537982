package dev.counters.jpa;

import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.internal.mapping.AmountWords;

/** Maps an amount onto an attribute. It needs {@link #entity} and {@link #value}. */
public final class EntityAmountBuilder {
    private final AmountWords words;

    EntityAmountBuilder(AmountWords words) {
        this.words = words;
    }

    /** The entity, which has one row for each id. The library never inserts or deletes its rows. */
    public EntityAmountBuilder entity(Class<?> entity) {
        words.rows().entity.say(entity);
        return this;
    }

    /** The whole-number attribute that holds the amount. It must be mapped with {@code updatable = false}. */
    public EntityAmountBuilder value(String attribute) {
        words.rows().value.say(attribute);
        return this;
    }

    /** The unique attribute that holds the ids, where that is not the entity's id. */
    public EntityAmountBuilder key(String attribute) {
        words.rows().key.say(attribute);
        return this;
    }

    /**
     * An SQL condition on the row's columns, added to the entity's own restrictions. A change to a row that does not
     * meet it is refused. Never pass user input.
     */
    public EntityAmountBuilder where(String condition) {
        words.rows().where.say(condition);
        return this;
    }

    /**
     * A whole-number attribute, usually the {@code @Version}, that goes up with every write and that
     * {@link Strategy#OPTIMISTIC_LOCK} checks.
     */
    public EntityAmountBuilder version(String attribute) {
        words.rows().version.say(attribute);
        return this;
    }

    /** The strategy of this amount, in place of the port's. */
    public EntityAmountBuilder strategy(Strategy strategy) {
        words.strategy().say(strategy);
        return this;
    }
}
