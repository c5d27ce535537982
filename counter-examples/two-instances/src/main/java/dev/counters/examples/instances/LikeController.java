package dev.counters.examples.instances;

import static dev.counters.examples.instances.LikesApplication.LIKES;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Outcome;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Knows nothing of Redis or of the other instance. It is not {@code @Transactional}, because a call that joins a
 * transaction takes no Redis lock. There is no login, so the path says who acts.
 */
@RestController
class LikeController {

    private final RelationCounter<Long, Long> likes;

    LikeController(Counters counters) {
        this.likes = counters.relation(LIKES);
    }

    @PutMapping("/members/{member}/likes/{post}")
    Outcome like(@PathVariable long member, @PathVariable long post) {
        return likes.add(member, post);
    }
}
