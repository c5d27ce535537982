package dev.counters.domain;

/**
 * A set of (actor, target) pairs that is counted from both sides, such as members who like posts. A pair is either
 * present or absent, so it counts once however often it is added.
 *
 * @param name see {@link Counter#name()}
 * @param actorType {@code Long}, {@code Integer}, {@code String} or {@code UUID}
 * @param targetType one of the same four
 * @param refusesSelf whether a pair whose actor is its own target is refused
 * @param <A> the type of an actor's id
 * @param <T> the type of a target's id
 */
public record Relation<A, T>(String name, Class<A> actorType, Class<T> targetType, boolean refusesSelf)
        implements Counter {

    /** Checks the declaration. */
    public Relation {
        Texts.requireName(name);
        IdType.of(actorType);
        IdType.of(targetType);
        if (refusesSelf && actorType != targetType) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot refuse self: its actors and targets have different id types");
        }
    }

    /** A relation with a name of your choice. */
    public static <A, T> Relation<A, T> named(String name, Class<A> actorType, Class<T> targetType) {
        return new Relation<>(name, actorType, targetType, false);
    }

    /** The relation named {@code likes}. */
    public static <A, T> Relation<A, T> likes(Class<A> actorType, Class<T> targetType) {
        return named("likes", actorType, targetType);
    }

    /** The relation named {@code bookmarks}. */
    public static <A, T> Relation<A, T> bookmarks(Class<A> actorType, Class<T> targetType) {
        return named("bookmarks", actorType, targetType);
    }

    /** The relation named {@code follows}, which refuses following oneself. */
    public static <M> Relation<M, M> follows(Class<M> memberType) {
        return named("follows", memberType, memberType).refusingSelf();
    }

    /** This relation, but refusing a pair whose actor is its own target. */
    public Relation<A, T> refusingSelf() {
        return new Relation<>(name, actorType, targetType, true);
    }

    /** The side that counts each actor's targets. */
    public Side<A, T> actorSide() {
        return new Side<>(this, Role.ACTOR, actorType, targetType);
    }

    /** The side that counts each target's actors. */
    public Side<T, A> targetSide() {
        return new Side<>(this, Role.TARGET, targetType, actorType);
    }

    /** The side that plays the given role. */
    public Side<?, ?> side(Role role) {
        return role == Role.ACTOR ? actorSide() : targetSide();
    }

    @Override
    public String toString() {
        return name;
    }
}
