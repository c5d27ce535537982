package dev.counters.examples.social;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface Posts extends JpaRepository<Post, Long> {

    @Query("from Post p join fetch p.author order by p.id desc")
    List<Post> newest(Limit limit);

    /** One statement, so that both numbers are of the same moment. */
    @Query("select p.likeCount, (select count(*) from PostLike l where l.post = p) from Post p where p.id = :post")
    Likes likes(long post);

    record Likes(long count, long rows) {}
}
