package dev.counters.recipes;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.TypedQuery;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/**
 * Changes the post under {@code @Version}, and tries again with jittered back-off until it wins.
 *
 * @param <K> the type of the ids
 */
public final class OptimisticLikes<K> extends EditingLikes<K> {

    private static final long FIRST_PAUSE = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

    /** Takes a factory from {@link Frameworks#recipeEntities}. */
    public OptimisticLikes(EntityManagerFactory factory) {
        super(factory);
    }

    @Override
    CountedPost loadPost(EntityManager entities, K post) {
        return entities.find(VersionedPost.class, post);
    }

    @Override
    TypedQuery<CountedMember> membersQuery(EntityManager entities) {
        return entities.createQuery(
                "select m from VersionedMember m where m.id in (?1, ?2) order by m.id", CountedMember.class);
    }

    @Override
    boolean inTransaction(Predicate<EntityManager> work) {
        for (long pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
            try {
                return super.inTransaction(work);
            } catch (OptimisticLockException lost) {
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(pause));
            }
        }
    }
}
