package dev.counters.examples.social;

import dev.counters.domain.Relation;
import dev.counters.examples.support.CounterProblems;
import dev.counters.examples.support.EmbeddedDatabase;
import dev.counters.examples.support.ReadyMessage;
import dev.counters.spring.JpaCounterMapping;
import java.util.UUID;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Starts the feed, and maps its three relations onto the entities. */
@SpringBootApplication
@Import({EmbeddedDatabase.class, CounterProblems.class, ReadyMessage.class})
public class SocialApplication {

    static final Relation<UUID, Long> LIKES = Relation.likes(UUID.class, Long.class);
    static final Relation<UUID, Long> BOOKMARKS = Relation.bookmarks(UUID.class, Long.class);
    static final Relation<UUID, UUID> FOLLOWS = Relation.follows(UUID.class);

    public static void main(String[] args) {
        SpringApplication.run(SocialApplication.class, args);
    }

    @Bean
    JpaCounterMapping counterMapping() {
        return b -> b.relation(
                        LIKES,
                        r -> r.entity(PostLike.class)
                                .actor("member")
                                .target("post")
                                .targetCount("likeCount"))
                .relation(
                        BOOKMARKS,
                        r -> r.entity(Bookmark.class)
                                .actor("member")
                                .target("post")
                                .targetCount("bookmarkCount"))
                .relation(
                        FOLLOWS,
                        r -> r.entity(Follow.class)
                                .actor("follower")
                                .actorCount("followingCount")
                                .target("followee")
                                .targetCount("followerCount"));
    }
}
