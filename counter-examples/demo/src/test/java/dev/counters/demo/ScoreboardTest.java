package dev.counters.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.demo.Contender.Kind;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Help.Ansi;

class ScoreboardTest {
    @Test
    void theRatioIsToTheFastestRecipeThatWasExact() {
        StringWriter output = new StringWriter();

        new Scoreboard(List.of(
                        lap("lossy", Kind.RECIPE, 400, 1),
                        lap("slow", Kind.RECIPE, 1_000, 20),
                        lap("quick", Kind.RECIPE, 1_000, 10),
                        lap("library", Kind.HEADLINE, 1_000, 2)))
                .print(new Screen(new PrintWriter(output), Ansi.OFF));

        assertThat(output.toString())
                .containsPattern("lossy +1,000 +400 +1.00 s +- +lost 600")
                .containsPattern("library +1,000 +1,000 +2.00 s +500 +5.0x");
    }

    @Test
    void aWrongCountFailsTheDemoOnlyIfItIsTheLibrarys() {
        assertThat(lap("recipe", Kind.RECIPE, 999, 1).isLibraryFault()).isFalse();
        assertThat(lap("right", Kind.VARIANT, 1_000, 1).isLibraryFault()).isFalse();
        assertThat(lap("low", Kind.VARIANT, 999, 1).isLibraryFault()).isTrue();
        assertThat(lap("high", Kind.HEADLINE, 1_001, 1).isLibraryFault()).isTrue();
    }

    private static Lap lap(String name, Kind kind, long stored, int seconds) {
        return new Lap(name, kind, 1_000, stored, 1_000, new Crowd.Rush(1_000, List.of(), Duration.ofSeconds(seconds)));
    }
}
