package dev.counters.jpa;

import dev.counters.domain.Role;
import dev.counters.jdbc.mapping.Strategy;
import dev.counters.jpa.internal.mapping.RelationWords;
import dev.counters.jpa.internal.mapping.Use;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Maps a relation onto a link entity with its actor and target, or onto a {@link #collection}. An attribute inside an id
 * or an embeddable is named by its path, such as {@code "id.memberId"}. A side with no count is counted when it is read.
 */
public final class EntityRelationBuilder {
    private final RelationWords words;

    EntityRelationBuilder(RelationWords words) {
        this.words = words;
    }

    /** The link entity, whose table has a unique key on the pair. */
    public EntityRelationBuilder entity(Class<?> link) {
        words.entity.say(link);
        return this;
    }

    /** The target's {@code @ManyToMany} of its actors, such as an article's {@code favoritedBy}. */
    public EntityRelationBuilder collection(Class<?> target, String actors) {
        return collectionOf(Role.TARGET, target, actors);
    }

    /** The actor's {@code @ManyToMany} of its targets, such as a member's {@code favorites}. */
    public EntityRelationBuilder actorCollection(Class<?> actor, String targets) {
        return collectionOf(Role.ACTOR, actor, targets);
    }

    /** The link's association to the actor; or its plain id attribute, if actors have no entity here. */
    public EntityRelationBuilder actor(String attribute) {
        words.actor.key.say(attribute);
        return this;
    }

    /** The link's plain id attribute, and the entity whose id it holds. */
    public EntityRelationBuilder actor(String attribute, Class<?> entity) {
        words.actor.entity.say(entity);
        return actor(attribute);
    }

    /** The link's association to the target; or its plain id attribute, if targets have no entity here. */
    public EntityRelationBuilder target(String attribute) {
        words.target.key.say(attribute);
        return this;
    }

    /** The link's plain id attribute, and the entity whose id it holds. */
    public EntityRelationBuilder target(String attribute, Class<?> entity) {
        words.target.entity.say(entity);
        return target(attribute);
    }

    /** The actor's attribute that counts its targets. It must be mapped with {@code updatable = false}. */
    public EntityRelationBuilder actorCount(String attribute) {
        words.actor.value.say(attribute);
        return this;
    }

    /** The target's attribute that counts its actors. It must be mapped with {@code updatable = false}. */
    public EntityRelationBuilder targetCount(String attribute) {
        words.target.value.say(attribute);
        return this;
    }

    /** A count in another entity, whose unique {@code key} attribute holds the actor's id. A missing row is created. */
    public EntityRelationBuilder actorCountIn(Class<?> entity, String key, String attribute) {
        words.actor.countEntity.say(entity);
        words.actor.countKey.say(key);
        return actorCount(attribute);
    }

    /** A count in another entity, whose unique {@code key} attribute holds the target's id. A missing row is created. */
    public EntityRelationBuilder targetCountIn(Class<?> entity, String key, String attribute) {
        words.target.countEntity.say(entity);
        words.target.countKey.say(key);
        return targetCount(attribute);
    }

    /**
     * An SQL condition on an actor's columns, added to its entity's own restrictions, that it must meet to add a pair.
     * Removal ignores it. Never pass user input.
     */
    public EntityRelationBuilder actorWhere(String condition) {
        words.actor.where.say(condition);
        return this;
    }

    /** As {@link #actorWhere}, for the target. */
    public EntityRelationBuilder targetWhere(String condition) {
        words.target.where.say(condition);
        return this;
    }

    /**
     * Fills an attribute of each new row with a value of its own type. The supplier runs on the caller's thread, for
     * each change that may insert. Generated ids and creation and update timestamps need no filling.
     */
    public EntityRelationBuilder fill(String attribute, Supplier<?> supplier) {
        return use(new Use.Fill(attribute, Objects.requireNonNull(supplier, "supplier")));
    }

    /** Fills an attribute of each new row with the JVM's time. */
    public EntityRelationBuilder fillNow(String attribute) {
        return use(new Use.FillNow(attribute));
    }

    /** Says that attributes do not affect whether a pair counts, and may be left to their columns' defaults. */
    public EntityRelationBuilder ignore(String... attributes) {
        for (String attribute : attributes) {
            use(new Use.Ignore(attribute));
        }
        return this;
    }

    /** Limits the relation to the rows whose attribute has this value, and gives it to new rows. */
    public EntityRelationBuilder constant(String attribute, Object value) {
        return use(new Use.Constant(attribute, Objects.requireNonNull(value, "value")));
    }

    /**
     * Switches rows instead of deleting them. A pair is present when the attribute equals {@code on}, and a removal
     * writes {@code off}. Relations with different state attributes may share rows.
     */
    public EntityRelationBuilder state(String attribute, Object on, Object off) {
        return use(new Use.State(attribute, Objects.requireNonNull(on, "on"), Objects.requireNonNull(off, "off")));
    }

    /** Switches rows instead of deleting them. A pair is present when the attribute is null; a removal writes the time. */
    public EntityRelationBuilder deletedAt(String attribute) {
        return use(new Use.DeletedAt(attribute));
    }

    /**
     * A whole-number attribute, usually the {@code @Version}, of each entity that holds a count. It goes up with every
     * write of the count, and {@link Strategy#OPTIMISTIC_LOCK} checks it.
     */
    public EntityRelationBuilder version(String attribute) {
        words.version.say(attribute);
        return this;
    }

    /** As {@link #version}, for the actor's count alone. */
    public EntityRelationBuilder actorVersion(String attribute) {
        words.actor.version.say(attribute);
        return this;
    }

    /** As {@link #version}, for the target's count alone. */
    public EntityRelationBuilder targetVersion(String attribute) {
        words.target.version.say(attribute);
        return this;
    }

    /** The strategy of this relation, in place of the port's. */
    public EntityRelationBuilder strategy(Strategy strategy) {
        words.strategy.say(strategy);
        return this;
    }

    /**
     * Writes a pending delta instead of the counted row, so that callers' transactions do not queue on a hot row. Reads
     * through the library stay exact, and the attribute trails until a background fold adds the deltas.
     */
    public EntityRelationBuilder deferred() {
        words.deferred = true;
        return this;
    }

    private EntityRelationBuilder collectionOf(Role owner, Class<?> entity, String attribute) {
        words.collection.say(new RelationWords.ManyToMany(Objects.requireNonNull(attribute, "attribute"), owner));
        return entity(entity);
    }

    private EntityRelationBuilder use(Use use) {
        Objects.requireNonNull(use.path(), "attribute");
        words.uses.add(use);
        return this;
    }
}
