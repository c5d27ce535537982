package dev.counters.demo;

import dev.counters.demo.Contender.Kind;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The table of laps, with each set beside the fastest exact recipe for the same crowd. */
record Scoreboard(List<Lap> laps) {
    private static final String ROW = "  %-31s%9s%9s%9s%11s  %s";
    private static final int BAR_WIDTH = 18;

    void print(Screen screen) {
        screen.line("");
        screen.line(
                screen.strong(ROW.formatted("", "expected", "stored", "time", "likes/s", "beside the best recipe")));
        laps.stream()
                .collect(Collectors.groupingBy(Lap::members, TreeMap::new, Collectors.toList()))
                .forEach((members, group) -> {
                    screen.line(screen.strong(Screen.number(members) + " members, one post"));
                    group.forEach(lap -> screen.line(row(screen, lap, group)));
                });
        screen.line(
                screen.faint("One run each, checked by plain SQL. docs/benchmarks.md has medians and more rivals."));
    }

    private static String row(Screen screen, Lap lap, List<Lap> group) {
        return ROW.formatted(
                lap.name(),
                Screen.number(lap.members()),
                Screen.number(lap.stored()),
                Screen.time(lap.rush().time()),
                lap.isExact() ? Screen.number(Math.round(lap.likesPerSecond())) : "-",
                verdict(screen, lap, group));
    }

    private static String verdict(Screen screen, Lap lap, List<Lap> group) {
        if (!lap.isExact()) {
            return screen.bad(lap.fault());
        }
        if (lap.kind() == Kind.IN_MEMORY) {
            return screen.faint("no database");
        }
        double bestRecipe = fastest(group, kind -> kind == Kind.RECIPE);
        double best = fastest(group, kind -> kind != Kind.IN_MEMORY);
        String ratio = bestRecipe > 0 ? String.format(Locale.ROOT, "%4.1fx ", lap.likesPerSecond() / bestRecipe) : "";
        String bar = Screen.bar((int) Math.ceil(BAR_WIDTH * lap.likesPerSecond() / best));
        return ratio + (lap.kind() == Kind.RECIPE ? bar : screen.good(bar));
    }

    /** A wrong result has no speed. */
    private static double fastest(List<Lap> group, Predicate<Kind> kinds) {
        return group.stream()
                .filter(lap -> lap.isExact() && kinds.test(lap.kind()))
                .mapToDouble(Lap::likesPerSecond)
                .max()
                .orElse(0);
    }
}
