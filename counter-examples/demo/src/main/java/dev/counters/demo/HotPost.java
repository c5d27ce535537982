package dev.counters.demo;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Warms every contender, and then has crowds like one post through each in turn. */
final class HotPost {
    static final int WARM_UP_MEMBERS = 10_000;

    /** Few threads leave the JIT compiler a core, so a short warm-up does more. */
    private static final int WARM_UP_THREADS = 3;

    private final Crowd crowd;
    private final Screen screen;

    HotPost(Crowd crowd, Screen screen) {
        this.crowd = crowd;
        this.screen = screen;
    }

    /** The recipes and the headline meet every crowd. The library's variants meet only the largest. */
    List<Lap> race(Lineup lineup, List<Integer> sizes, Duration warmUp) {
        List<Contender> rivals = Stream.concat(lineup.recipes().stream(), Stream.of(lineup.headline()))
                .toList();
        screen.line("");
        warm("the recipes", lineup.recipes(), warmUp.dividedBy(2));
        warm("the library through JPA", List.of(lineup.headline()), warmUp.dividedBy(4));
        List<Lap> laps = new ArrayList<>();
        for (int members : sizes) {
            laps.addAll(laps(Screen.number(members) + " members like one post", rivals, members));
        }
        warm("its other adapters and strategies", lineup.variants(), warmUp.dividedBy(4));
        int largest = sizes.get(sizes.size() - 1);
        laps.addAll(laps(Screen.number(largest) + " like it through each of those", lineup.variants(), largest));
        return laps;
    }

    private void warm(String what, List<Contender> contenders, Duration time) {
        screen.progress("Warming up " + what, contenders, contender -> {
            long end = System.nanoTime() + time.dividedBy(contenders.size()).toNanos();
            BooleanSupplier goOn = () -> System.nanoTime() - end < 0;
            int threads = contender.kind() == Contender.Kind.RECIPE ? WARM_UP_THREADS : Crowd.THREADS;
            while (goOn.getAsBoolean()) {
                contender.store().clear().run();
                crowd.rush(threads, WARM_UP_MEMBERS, goOn, contender::like);
            }
        });
    }

    private List<Lap> laps(String title, List<Contender> contenders, int members) {
        List<Lap> laps = new ArrayList<>();
        screen.progress(title, contenders, contender -> {
            Contender.Store store = contender.store();
            store.clear().run();
            Crowd.Rush rush = crowd.rush(members, contender::like);
            long stored = store.count().getAsLong();
            laps.add(new Lap(
                    contender.name(),
                    contender.kind(),
                    members,
                    stored,
                    store.rows().getAsLong(),
                    rush));
        });
        return laps;
    }
}
