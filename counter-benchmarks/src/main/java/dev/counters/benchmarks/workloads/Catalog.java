package dev.counters.benchmarks.workloads;

import static dev.counters.benchmarks.contenders.Contender.HAND_TUNED;
import static dev.counters.benchmarks.contenders.Contender.JDBC;
import static dev.counters.benchmarks.contenders.Contender.JPA;
import static dev.counters.benchmarks.contenders.Contender.JPA_INCREMENT;
import static dev.counters.benchmarks.contenders.Contender.JPA_OPTIMISTIC;
import static dev.counters.benchmarks.contenders.Contender.JPA_PESSIMISTIC;
import static dev.counters.benchmarks.contenders.Contender.LIMIT;
import static dev.counters.benchmarks.contenders.Contender.MYBATIS;
import static dev.counters.benchmarks.contenders.Contender.MYBATIS_FOR_UPDATE;
import static dev.counters.benchmarks.contenders.Contender.REDISSON_LOCK;
import static dev.counters.benchmarks.contenders.Contender.SLOTTED;
import static dev.counters.benchmarks.contenders.Contender.STARTER;
import static dev.counters.benchmarks.workloads.Target.rate;

import dev.counters.benchmarks.contenders.Contender;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Variant;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.recipes.Ids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Every workload with its targets, in the order in which they run. */
public final class Catalog {

    private static final int CALLERS = Session.CALLERS;
    private static final List<Lane> LIBRARY = library(Variant.PLAIN);
    private static final List<Lane> RECIPES =
            Contender.RECIPES.stream().map(Lane::of).toList();
    private static final List<Lane> HAND_WRITTEN = lanes(HAND_TUNED);
    private static final List<Lane> TUNED = lanes(HAND_TUNED, SLOTTED);

    private static final Target NO_SLOWER = rate(1, "the fastest recipe", LIBRARY, RECIPES);
    private static final Target COST_HOLDS =
            Target.keepsPace("Two thirds of the rate before: 1.5× the cost", 1 / 1.5, library(Variant.TENFOLD));

    /** The headline: everyone likes one post. */
    public static final Workload HOT = Workload.of(
            "hot",
            "Hot: 32 threads like one post",
            Liking.from(CALLERS, Traffic.HOT),
            rate(10, "the fastest recipe", LIBRARY, RECIPES),
            rate(2, "the faster of hand-tuned and slotted", LIBRARY, TUNED),
            new Target("A p99 below theirs (their p99 ÷ ours)", Target.Measure.P99, 1, LIBRARY, subject -> TUNED),
            rate(0.8, "the plain JPA adapter", lanes(STARTER), lanes(JPA)));

    /** The workloads that the library is tuned for. */
    public static final List<Workload> TARGETS = List.of(
            HOT,
            Workload.of(
                    "spread",
                    "Spread: 32 threads, 20,000 posts",
                    Liking.from(CALLERS, Traffic.SPREAD),
                    rate(5, "the fastest recipe", LIBRARY, RECIPES),
                    rate(2, "hand-tuned", LIBRARY, HAND_WRITTEN)),
            Workload.of(
                    "one-caller",
                    "One caller",
                    Liking::alone,
                    rate(0.8, "hand-tuned", lanes(JDBC), HAND_WRITTEN),
                    rate(1.2, "the fastest recipe", lanes(JPA, MYBATIS, STARTER), RECIPES)),
            Workload.of("joined", "Joined calls, spread", Joining::spread, NO_SLOWER),
            Workload.of(
                    "submit",
                    "`submit` to one post, 4,000 in flight",
                    Submitting::run,
                    rate(0.8, "the limit", LIBRARY, lanes(LIMIT))),
            Workload.of(
                    "flash-sale",
                    "Flash sale: 32 threads, one product",
                    FlashSale::run,
                    rate(4, "a guarded update", LIBRARY, HAND_WRITTEN)),
            Workload.of(
                    "strategies",
                    "Hot, by strategy",
                    Liking.briefly(CALLERS, Traffic.HOT),
                    sameKind(Variant.ATOMIC_UPDATE, JPA_INCREMENT),
                    sameKind(Variant.PESSIMISTIC_LOCK, JPA_PESSIMISTIC, MYBATIS_FOR_UPDATE),
                    sameKind(Variant.OPTIMISTIC_LOCK, JPA_OPTIMISTIC),
                    sameKind(Variant.REDIS_LOCKS, REDISSON_LOCK)),
            Workload.of(
                    "counts",
                    "`counts` of 50 posts",
                    Reading::counts,
                    rate(0.9, "one hand-written query", LIBRARY, HAND_WRITTEN)),
            Workload.of(
                    "among",
                    "`among` 50 posts",
                    Reading::among,
                    rate(0.9, "one hand-written query", LIBRARY, HAND_WRITTEN)),
            Workload.of(
                    "pages",
                    "A page of 50",
                    Reading::pages,
                    rate(0.9, "one hand-written query", LIBRARY, HAND_WRITTEN),
                    Target.keepsPace("Page 1,000 at 0.9× page 1", 0.9, library(Variant.LATE_PAGE))),
            Workload.of(
                    "deferred",
                    "Hot and deferred, in a transaction that stays open 2 ms longer",
                    Joining::deferred,
                    rate(5, "updating the row", library(Variant.DEFERRED), HAND_WRITTEN)),
            Workload.of(
                    "deferred-soak",
                    "Hot and deferred, at the end of an unbroken run",
                    Soak::run,
                    rate(5, "updating the row", List.of(new Lane(JDBC, Variant.DEFERRED)), HAND_WRITTEN)),
            Workload.of("tenfold-callers", "Spread, from 32 callers to 320", Scaling::callers, COST_HOLDS),
            Workload.of("tenfold-rows", "Spread, from 100,000 rows to a million", Scaling::rows, COST_HOLDS),
            Workload.of(
                    "audit",
                    "`audit` of a million rows in a 128 MB heap",
                    Auditing::run,
                    rate(0.5, "one `GROUP BY`", LIBRARY, HAND_WRITTEN)));

    /** Other shapes of load, in which no interface of the library should be slower than any recipe. */
    public static final List<Workload> SHAPES = List.of(
            shape("zipf", "Zipf-distributed posts", Liking.briefly(CALLERS, Traffic.ZIPF)),
            shape("mix", "80% reads; likes, unlikes and follows", Mix::run),
            shape("repeats", "One hot post, with 2% of likes repeated", Liking::withRepeats),
            callers(2).beside(HAND_TUNED),
            callers(8),
            callers(128),
            // In half a round, a recipe would serve each of so many callers only about once.
            shape("callers-512", "512 callers", Liking.from(512, Traffic.SPREAD)),
            shape("latency", "1 ms added to each round trip", Liking::farAway).beside(HAND_TUNED),
            shape("uuid-ids", "UUID ids", Liking.with(Ids.UUIDS)),
            shape("string-ids", "String ids", Liking.with(Ids.STRINGS)),
            shape("three-jvms", "Three JVMs like one post", ThreeJvms::run).beside(HAND_TUNED),
            shape("small-table", "A table of 10,000 likes", Scaling::smallTable),
            shape("large-table", "A table of 5 million likes", Scaling::largeTable));

    /** The targets, then the shapes. */
    public static final List<Workload> ALL =
            Stream.concat(TARGETS.stream(), SHAPES.stream()).toList();

    private Catalog() {}

    /** The workload with this name, or the group {@code targets}, {@code shapes} or {@code all}. */
    public static List<Workload> named(String name) {
        Map<String, List<Workload>> known = new LinkedHashMap<>();
        known.put("all", ALL);
        known.put("targets", TARGETS);
        known.put("shapes", SHAPES);
        ALL.forEach(workload -> known.put(workload.name(), List.of(workload)));
        List<Workload> found = known.get(name.strip().toLowerCase(Locale.ROOT));
        if (found == null) {
            throw new IllegalArgumentException(
                    "There is no workload '" + name + "'. Choose from " + String.join(", ", known.keySet()));
        }
        return found;
    }

    private static Workload shape(String name, String title, Consumer<Session> procedure) {
        return Workload.of(name, title, procedure, NO_SLOWER);
    }

    private static Workload callers(int callers) {
        return shape("callers-" + callers, callers + " callers", Liking.briefly(callers, Traffic.SPREAD));
    }

    private static Target sameKind(Variant variant, Contender... recipes) {
        return rate(10, "the recipe of its kind: " + variant.label(), library(variant), lanes(recipes));
    }

    private static List<Lane> library(Variant variant) {
        return Contender.LIBRARY.stream()
                .map(contender -> new Lane(contender, variant))
                .toList();
    }

    private static List<Lane> lanes(Contender... contenders) {
        return Stream.of(contenders).map(Lane::of).toList();
    }
}
