package dev.counters.examples.social;

import static dev.counters.examples.social.SocialApplication.LIKES;

import dev.counters.Counters;
import dev.counters.examples.support.Concurrently;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import org.springframework.data.domain.Limit;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Has a crowd like a new post through this library, and then another through {@link UsualRecipe}. */
@RestController
@RequestMapping("/api/race")
class RaceController {

    private final Counters counters;
    private final UsualRecipe recipe;
    private final Members members;
    private final Posts posts;

    private final Semaphore track = new Semaphore(1);
    private final List<Lane> lanes = new CopyOnWriteArrayList<>();

    RaceController(Counters counters, UsualRecipe recipe, Members members, Posts posts) {
        this.counters = counters;
        this.recipe = recipe;
        this.members = members;
        this.posts = posts;
    }

    /** Answers when the race is over. */
    @PostMapping
    List<Standing> run(@RequestBody @Valid Race race) throws InterruptedException {
        if (!track.tryAcquire()) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "A race is running: wait for it to end");
        }
        try {
            lanes.clear();
            List<UUID> crowd = members.crowd(Limit.of(race.likes()));
            runLane("this library", crowd, counters.relation(LIKES)::add);
            runLane("the usual JPA recipe", crowd, recipe::like);
            return standings();
        } finally {
            track.release();
        }
    }

    /** The latest race so far, with each post's stored count beside the number of its like rows. */
    @GetMapping
    List<Standing> standings() {
        return lanes.stream()
                .map(lane -> new Standing(lane.name(), lane.progress(), posts.likes(lane.post())))
                .toList();
    }

    private void runLane(String name, List<UUID> crowd, BiConsumer<UUID, Long> like) throws InterruptedException {
        Member author = members.findByFeaturedTrueOrderByName().get(0);
        long post = posts.save(new Post(author, "A crowd likes this post through " + name + "."))
                .id();
        Lane lane = new Lane(name, post, crowd.size());
        lanes.add(lane);
        Concurrently.call(crowd.size(), number -> {
            like.accept(crowd.get(number), post);
            return lane.committed();
        });
    }

    record Race(@NotNull @Min(1) @Max(10_000) Integer likes) {}

    record Standing(String name, List<Lane.Point> progress, Posts.Likes stored) {}
}
