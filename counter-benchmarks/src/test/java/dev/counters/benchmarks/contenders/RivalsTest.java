package dev.counters.benchmarks.contenders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Likes;
import dev.counters.recipes.Schema;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The benchmark times only new likes, so it would not notice a rival that saved itself the check for duplicates. */
@Tag("long")
class RivalsTest {

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void everyRivalCountsADoubleClickOnce(DevServer server) {
        List<Contender> rivals = new ArrayList<>(Contender.RECIPES);
        rivals.addAll(List.of(Contender.HAND_TUNED, Contender.SLOTTED));
        try (DevDatabase database = server.newDatabase();
                Application application = new Application(database.url(), Ids.LONGS);
                Schema schema = Schema.create(application.pool(), 1, 1)) {
            for (Contender rival : rivals) {
                schema.clearLikes();
                Likes<Object> likes = application.likes(Lane.of(rival));

                assertThat(List.of(likes.like(1L, 1L), likes.like(1L, 1L)))
                        .as(rival.label())
                        .containsExactly(true, false);
                assertThat(List.of(schema.storedLikes(1), schema.likeRows(1)))
                        .as(rival.label())
                        .containsOnly(1L);
            }
        }
    }
}
