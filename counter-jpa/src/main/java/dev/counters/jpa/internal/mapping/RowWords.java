package dev.counters.jpa.internal.mapping;

import dev.counters.domain.Amount;
import dev.counters.domain.Counter;
import dev.counters.domain.Relation;

/** What a mapping says of the entity that has a count or an amount, or is one end of a relation. */
public final class RowWords {
    /** The entity. */
    public final Word<Class<?>> entity;
    /** The attribute that holds the ids: the link's for an end, and the entity's own for an amount. */
    public final Word<String> key;
    /** The attribute of the count or amount. */
    public final Word<String> value;
    /** The SQL condition on eligible rows. */
    public final Word<String> where;
    /** The version attribute. */
    public final Word<String> version;
    /** The entity of the count, where that is another. */
    public final Word<Class<?>> countEntity;
    /** That entity's attribute which holds the ids. */
    public final Word<String> countKey;

    RowWords(Amount<?> amount) {
        this(amount, "entity(..)", "key(..)", "value(..)", "where(..)", "version(..)");
    }

    RowWords(Relation<?, ?> relation, String role) {
        this(relation, role + "(..)", role + "(..)", role + "Count(..)", role + "Where(..)", role + "Version(..)");
    }

    private RowWords(Counter counter, String entity, String key, String value, String where, String version) {
        this.entity = new Word<>(counter, entity);
        this.key = new Word<>(counter, key);
        this.value = new Word<>(counter, value);
        this.where = new Word<>(counter, where);
        this.version = new Word<>(counter, version);
        this.countEntity = new Word<>(counter, value);
        this.countKey = new Word<>(counter, value);
    }
}
