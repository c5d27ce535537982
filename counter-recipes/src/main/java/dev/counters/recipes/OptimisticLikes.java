package dev.counters.recipes;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.OptimisticLockException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Changes the post under {@code @Version}, and tries again with jittered back-off until it wins. */
public final class OptimisticLikes implements Likes<Long> {

    private static final long FIRST_PAUSE = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

    private final EntityManagerFactory factory;

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public OptimisticLikes(EntityManagerFactory factory) {
        this.factory = factory;
    }

    @Override
    public boolean like(Long member, Long post) {
        for (long pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
            try {
                return JpaSteps.inTransaction(factory, entities -> attempt(entities, member, post));
            } catch (OptimisticLockException lost) {
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(pause));
            }
        }
    }

    private static boolean attempt(EntityManager entities, Long member, Long post) {
        VersionedPost found = entities.find(VersionedPost.class, post);
        if (JpaSteps.isLiked(entities, member, post)) {
            return false;
        }
        found.addLike();
        JpaSteps.flushAndInsert(entities, member, post);
        return true;
    }
}
