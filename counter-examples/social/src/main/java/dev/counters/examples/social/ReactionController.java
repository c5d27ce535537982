package dev.counters.examples.social;

import static dev.counters.examples.social.SocialApplication.BOOKMARKS;
import static dev.counters.examples.social.SocialApplication.FOLLOWS;
import static dev.counters.examples.social.SocialApplication.LIKES;

import dev.counters.Counters;
import dev.counters.domain.Outcome;
import java.util.UUID;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Likes, bookmarks and follows. PUT and DELETE are safe to repeat, so a double click counts once.
 *
 * <p>Nothing here is {@code @Transactional}: each call commits by itself, which lets concurrent calls share a commit.
 * There is no login, so the path says who acts. A real application takes the member from its session.
 */
@RestController
@RequestMapping("/api/members/{member}")
class ReactionController {

    private final Counters counters;

    ReactionController(Counters counters) {
        this.counters = counters;
    }

    @PutMapping("/likes/{post}")
    Outcome like(@PathVariable UUID member, @PathVariable long post) {
        return counters.relation(LIKES).add(member, post);
    }

    @DeleteMapping("/likes/{post}")
    Outcome unlike(@PathVariable UUID member, @PathVariable long post) {
        return counters.relation(LIKES).remove(member, post);
    }

    @PutMapping("/bookmarks/{post}")
    Outcome bookmark(@PathVariable UUID member, @PathVariable long post) {
        return counters.relation(BOOKMARKS).add(member, post);
    }

    @DeleteMapping("/bookmarks/{post}")
    Outcome unbookmark(@PathVariable UUID member, @PathVariable long post) {
        return counters.relation(BOOKMARKS).remove(member, post);
    }

    @PutMapping("/follows/{followee}")
    Outcome follow(@PathVariable UUID member, @PathVariable UUID followee) {
        return counters.relation(FOLLOWS).add(member, followee);
    }

    @DeleteMapping("/follows/{followee}")
    Outcome unfollow(@PathVariable UUID member, @PathVariable UUID followee) {
        return counters.relation(FOLLOWS).remove(member, followee);
    }
}
