package dev.counters.recipes;

import jakarta.persistence.EntityManagerFactory;
import java.util.function.BooleanSupplier;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/**
 * Holds a Redis lock for the post around a JPA transaction that reads the post, adds one and saves it.
 *
 * @param <K> the type of the ids
 */
public final class RedissonLikes<K> implements Social<K> {

    private final Social<K> unguarded;
    private final RedissonClient redisson;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public RedissonLikes(EntityManagerFactory factory, RedissonClient redisson) {
        this.unguarded = new NaiveLikes<>(factory);
        this.redisson = redisson;
    }

    @Override
    public boolean like(K member, K post) {
        return holding("recipe_post:" + post, () -> unguarded.like(member, post));
    }

    @Override
    public boolean unlike(K member, K post) {
        return holding("recipe_post:" + post, () -> unguarded.unlike(member, post));
    }

    /** The two locks are taken in order, so that members who follow each other at once cannot deadlock. */
    @Override
    public boolean follow(K follower, K followee) {
        String one = "recipe_member:" + follower;
        String other = "recipe_member:" + followee;
        boolean inOrder = one.compareTo(other) < 0;
        return holding(
                inOrder ? one : other,
                () -> holding(inOrder ? other : one, () -> unguarded.follow(follower, followee)));
    }

    private boolean holding(String name, BooleanSupplier work) {
        RLock lock = redisson.getLock(name);
        lock.lock();
        try {
            return work.getAsBoolean();
        } finally {
            lock.unlock();
        }
    }
}
