package dev.counters.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.method.Score;
import dev.counters.benchmarks.workloads.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkPageTest {

    @Test
    void thePageShowsEachRatioBesideItsTargetAndNamesTheRivalThatWon(@TempDir Path directory) throws IOException {
        Path page = Files.copy(Path.of("../docs/benchmarks.md"), directory.resolve("benchmarks.md"));
        Results results = new Results(directory);
        List<Score> scores = List.of(
                score(Contender.JDBC, 4_000, null),
                score(Contender.JPA, 3_999, null),
                score(Contender.MYBATIS, 500, null),
                score(Contender.STARTER, 0, "The stock is wrong"),
                score(Contender.HAND_TUNED, 1_000, null));
        Measurement measurement = new Measurement("PostgreSQL 18", "a laptop", 5, 500, scores, Map.of());
        results.save(Database.POSTGRESQL, Catalog.named("flash-sale").get(0), measurement);

        new BenchmarkPage(results).regenerate(page);

        assertThat(Files.readString(page).replaceAll(" +", " "))
                .contains("| 4× a guarded update | 4.0× met | **3.9× missed** | **0.5× missed** | **failed** |")
                .contains("| Hand-tuned JDBC | MyBatis 0.5× |")
                .contains("**Counters, starter failed.** The stock is wrong")
                .contains("PostgreSQL 18 on a laptop");
    }

    @Test
    void aRatioThatBarelyMeetsItsTargetIsNotRoundedToBelowIt() {
        List<Score> scores = List.of(
                score(Contender.JDBC, 1_000, null),
                score(Contender.JPA, 1_000, null),
                new Score("Counters, JDBC (tenfold)", 668, 668, 668, 100, 200, null),
                new Score("Counters, JPA (tenfold)", 665, 665, 665, 100, 200, null));
        Measurement measurement = new Measurement("PostgreSQL 18", "a laptop", 5, 500, scores, Map.of());

        String table = Tables.of(Catalog.named("tenfold-rows").get(0), measurement);

        assertThat(table.replaceAll(" +", " "))
                .contains("| Two thirds of the rate before: 1.5× the cost | 0.668× met | **0.66× missed** |");
    }

    private static Score score(Contender contender, double rate, String failure) {
        return new Score(contender.label(), rate, rate, rate, 100, 200, failure);
    }
}
