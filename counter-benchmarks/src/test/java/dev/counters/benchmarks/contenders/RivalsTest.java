package dev.counters.benchmarks.contenders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Likes;
import dev.counters.recipes.Schema;
import dev.counters.recipes.Social;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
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

                assertOnlyTheFirstChanges(rival.label(), () -> likes.like(1L, 1L));
                assertThat(List.of(schema.storedLikes(1), schema.likeRows(1)))
                        .as(rival.label())
                        .containsOnly(1L);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void everyRecipeCountsARepeatedLikeUnlikeOrFollowOnceWithEachTypeOfId(DevServer server) {
        for (Ids<?> ids : List.of(Ids.LONGS, Ids.UUIDS, Ids.STRINGS)) {
            try (DevDatabase database = server.newDatabase();
                    Application application = new Application(database.url(), ids);
                    Schema schema = Schema.create(application.pool(), ids, 2 * Contender.RECIPES.size(), 1)) {
                long member = 0;
                for (Contender recipe : Contender.RECIPES) {
                    repeatEachWrite(application, schema, recipe, ids.of(++member), ids.of(++member));
                }
            }
        }
    }

    private static void repeatEachWrite(
            Application application, Schema schema, Contender recipe, Object member, Object other) {
        Social<Object> social = application.social(Lane.of(recipe));
        Object post = application.ids().of(1);
        Jdbc jdbc = new Jdbc(application.pool());
        String counts = "select concat(following_cnt, ' ', follower_cnt) from recipe_member where id = ?";
        String who = recipe.label() + " with " + application.ids().columnType();

        assertOnlyTheFirstChanges(who, () -> social.like(member, post));
        assertThat(List.of(schema.storedLikes(1), schema.likeRows(1))).as(who).containsOnly(1L);

        assertOnlyTheFirstChanges(who, () -> social.unlike(member, post));
        assertThat(List.of(schema.storedLikes(1), schema.likeRows(1))).as(who).containsOnly(0L);

        assertOnlyTheFirstChanges(who, () -> social.follow(member, other));
        assertThat(jdbc.list(counts, row -> row.getString(1), member)).as(who).containsExactly("1 0");
        assertThat(jdbc.list(counts, row -> row.getString(1), other)).as(who).containsExactly("0 1");
    }

    private static void assertOnlyTheFirstChanges(String who, BooleanSupplier call) {
        assertThat(List.of(call.getAsBoolean(), call.getAsBoolean())).as(who).containsExactly(true, false);
    }
}
