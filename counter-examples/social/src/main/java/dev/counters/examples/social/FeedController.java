package dev.counters.examples.social;

import static dev.counters.examples.social.SocialApplication.BOOKMARKS;
import static dev.counters.examples.social.SocialApplication.FOLLOWS;
import static dev.counters.examples.social.SocialApplication.LIKES;

import dev.counters.Counters;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** What the page reads. */
@RestController
@RequestMapping("/api/members")
class FeedController {

    private final Counters counters;
    private final Members members;
    private final Posts posts;

    FeedController(Counters counters, Members members, Posts posts) {
        this.counters = counters;
        this.members = members;
        this.posts = posts;
    }

    @GetMapping
    List<Member.Profile> featured() {
        return members.findByFeaturedTrueOrderByName().stream()
                .map(Member::profile)
                .toList();
    }

    /** Five queries, whatever the size: the member, the posts with their authors and counts, and one for each relation. */
    @GetMapping("/{member}/feed")
    List<Item> feed(@PathVariable UUID member, @RequestParam(defaultValue = "20") @Min(1) @Max(100) int size) {
        if (!members.existsById(member)) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no member " + member);
        }
        List<Post> page = posts.newest(Limit.of(size));
        List<Long> postIds = page.stream().map(Post::id).toList();
        List<UUID> authorIds =
                page.stream().map(post -> post.author().profile().id()).toList();

        Set<Long> liked = counters.relation(LIKES).among(member, postIds);
        Set<Long> bookmarked = counters.relation(BOOKMARKS).among(member, postIds);
        Set<UUID> followed = counters.relation(FOLLOWS).among(member, authorIds);

        return page.stream()
                .map(post -> {
                    Member.Profile author = post.author().profile();
                    return new Item(
                            post.id(),
                            post.text(),
                            author,
                            new Reaction(post.likeCount(), liked.contains(post.id())),
                            new Reaction(post.bookmarkCount(), bookmarked.contains(post.id())),
                            new Reaction(author.followers(), followed.contains(author.id())));
                })
                .toList();
    }

    record Item(long id, String text, Member.Profile author, Reaction likes, Reaction bookmarks, Reaction follows) {}

    /** A count, and whether the reader is one of those counted. */
    record Reaction(long value, boolean active) {}
}
