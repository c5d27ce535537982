package dev.counters.spring.samples;

import jakarta.persistence.LockModeType;
import jakarta.persistence.Version;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.retry.annotation.Retryable;
import org.springframework.transaction.annotation.Transactional;

/** The "before" halves of docs/migrating.md. They are here to be compiled. */
final class Recipes {

    private Recipes() {}

    static class Post {

        @Version
        private long version;

        private long likeCount;

        void increaseLikeCount() {
            likeCount++;
        }
    }

    static class Product {

        private int quantity;

        void decrease(int taken) {
            if (taken > quantity) {
                throw new IllegalStateException("Sold out");
            }
            quantity -= taken;
        }
    }

    record PostLike(long memberId, long postId) {}

    interface PostRepository extends JpaRepository<Post, Long> {

        @Modifying(clearAutomatically = true)
        @Query("update Post p set p.likeCount = p.likeCount + 1 where p.id = :id")
        void increaseLikeCount(long id);
    }

    interface PostLikeRepository extends JpaRepository<PostLike, Long> {

        boolean existsByMemberIdAndPostId(long memberId, long postId);
    }

    interface ProductRepository extends JpaRepository<Product, Long> {

        @Lock(LockModeType.PESSIMISTIC_WRITE)
        Product findLockedById(long id);
    }

    record Increment(PostRepository posts, PostLikeRepository postLikes) {

        @Transactional
        public void like(long memberId, long postId) {
            if (!postLikes.existsByMemberIdAndPostId(memberId, postId)) {
                posts.increaseLikeCount(postId);
                postLikes.save(new PostLike(memberId, postId));
            }
        }
    }

    record Locking(ProductRepository products) {

        @Transactional
        public void buy(long productId, int quantity) {
            products.findLockedById(productId).decrease(quantity);
        }
    }

    record Versioned(PostRepository posts, PostLikeRepository postLikes) {

        @Retryable(retryFor = OptimisticLockingFailureException.class, maxAttempts = 10)
        @Transactional
        public void like(long memberId, long postId) {
            if (!postLikes.existsByMemberIdAndPostId(memberId, postId)) {
                posts.findById(postId).orElseThrow().increaseLikeCount();
                postLikes.save(new PostLike(memberId, postId));
            }
        }
    }

    record RedisLocked(RedissonClient redisson, Increment likeService) {

        public void like(long memberId, long postId) {
            RLock lock = redisson.getLock("post:" + postId);
            lock.lock();
            try {
                likeService.like(memberId, postId);
            } finally {
                lock.unlock();
            }
        }
    }
}
