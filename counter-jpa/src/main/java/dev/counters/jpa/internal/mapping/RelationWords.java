package dev.counters.jpa.internal.mapping;

import dev.counters.domain.Relation;
import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.Strategy;
import java.util.ArrayList;
import java.util.List;

/** What an application has said of one relation. */
public final class RelationWords {
    /** The relation. */
    public final Relation<?, ?> relation;
    /** The link entity, or the owner of the collection. */
    public final Word<Class<?>> entity;
    /** The collection, if there is no link entity. */
    public final Word<ManyToMany> collection;
    /** The actors' end. */
    public final RowWords actor;
    /** The targets' end. */
    public final RowWords target;
    /** The version attribute of every entity that has a count. */
    public final Word<String> version;
    /** The relation's own strategy. */
    public final Word<Strategy> strategy;
    /** What is said of the link's other attributes, in order. */
    public final List<Use> uses = new ArrayList<>();
    /** Whether counts are deferred. */
    public boolean deferred;

    /** Nothing said yet. */
    public RelationWords(Relation<?, ?> relation) {
        this.relation = relation;
        this.entity = new Word<>(relation, "entity(..) or collection(..)");
        this.collection = new Word<>(relation, "collection(..)");
        this.actor = new RowWords(relation, "actor");
        this.target = new RowWords(relation, "target");
        this.version = new Word<>(relation, "version(..)");
        this.strategy = new Word<>(relation, "strategy(..)");
    }

    RowWords end(Role role) {
        return role == Role.ACTOR ? actor : target;
    }

    /**
     * A collection that stands for the link.
     *
     * @param path its attribute
     * @param owner the end that its owner plays
     */
    public record ManyToMany(String path, Role owner) {}
}
