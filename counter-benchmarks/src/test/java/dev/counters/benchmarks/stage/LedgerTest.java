package dev.counters.benchmarks.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.Turns;
import dev.counters.benchmarks.method.WarmUp;
import dev.counters.devservers.DevServer;
import dev.counters.recipes.HandTunedLikes;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Likes;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LedgerTest {

    private static final String INSERT = "insert into recipe_like (member_id, post_id) values (?, ?)";

    @Test
    void aContenderWithAWrongResultGetsNoFigure() {
        try (Stage stage = new Stage(DevServer.POSTGRESQL, Ids.LONGS)) {
            Jdbc jdbc = stage.jdbc();
            Likes<Object> honest = new HandTunedLikes<>(stage.application().pool());
            Ledger ledger = new Ledger(stage, Traffic.HOT);
            Map<String, Trial> trials = new LinkedHashMap<>();
            trials.put("uncounted", ledger.trial(2, (member, post) -> jdbc.update(INSERT, member, post) == 1));
            trials.put("unstored", ledger.trial(2, (member, post) -> true));
            trials.put(
                    "misplaced",
                    ledger.trial(2, (member, post) -> honest.like((Long) member - Stage.EARLY_MEMBERS, post)));
            trials.put("misreported", ledger.trial(2, (member, post) -> !honest.like(member, post)));
            trials.put("honest", ledger.trial(2, honest));

            List<Score> scores = new Turns(new WarmUp(Duration.ZERO, 0, 0), Duration.ofMillis(10), 2).compare(trials);

            assertThat(scores.get(0).failure()).startsWith("The count of post");
            assertThat(scores.get(1).failure()).startsWith("The number of new rows");
            assertThat(scores.get(2).failure()).startsWith("Likes were stored that nobody gave");
            assertThat(scores.get(3).failure()).endsWith("A new like was reported as a duplicate");
            assertThat(scores.subList(0, 4)).extracting(Score::rate).containsOnly(0.0);
            assertThat(scores.get(4).failure()).isNull();
            assertThat(scores.get(4).rate()).isPositive();
        }
    }
}
