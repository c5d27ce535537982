package dev.counters.recipes;

import jakarta.persistence.EntityManagerFactory;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/** Holds a Redis lock for the post around a JPA transaction that reads the post, adds one and saves it. */
public final class RedissonLikes implements Likes<Long> {

    private final Likes<Long> unguarded;
    private final RedissonClient redisson;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public RedissonLikes(EntityManagerFactory factory, RedissonClient redisson) {
        this.unguarded = new NaiveLikes(factory);
        this.redisson = redisson;
    }

    @Override
    public boolean like(Long member, Long post) {
        RLock lock = redisson.getLock("recipe_post:" + post);
        lock.lock();
        try {
            return unguarded.like(member, post);
        } finally {
            lock.unlock();
        }
    }
}
