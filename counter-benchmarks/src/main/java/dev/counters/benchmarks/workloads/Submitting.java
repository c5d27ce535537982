package dev.counters.benchmarks.workloads;

import dev.counters.Counters;
import dev.counters.benchmarks.contenders.Library;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.stage.Ledger;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.benchmarks.stage.Traffic;
import dev.counters.domain.Change;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Vendor;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** One thread submits likes without waiting, beside the limit: inserting the same rows in bulk, and counting nothing. */
final class Submitting {

    private static final int IN_FLIGHT = 4_000;
    private static final int BULK = 1_000;
    private static final Traffic TRAFFIC = Traffic.HOT;
    private static final String INSERT = "insert into recipe_like (member_id, post_id) ";

    private Submitting() {}

    static void run(Session session) {
        Stage stage = session.freshStage();
        Ledger ledger = new Ledger(stage, TRAFFIC);
        session.compare(lane -> {
            if (lane.contender().isLibrary()) {
                Counters counters = stage.application().library(lane).counters();
                return length ->
                        ledger.round(first -> Load.inFlight(IN_FLIGHT, length, call -> submit(counters, first + call)));
            }
            LongConsumer insert = bulkInsert(stage);
            return length ->
                    ledger.uncountedRound(first -> Load.ofCallers(1, length, call -> insert.accept(first + call * BULK))
                            .times(BULK));
        });
    }

    private static CompletableFuture<?> submit(Counters counters, long number) {
        return counters.submit(Change.add(Library.LIKES, TRAFFIC.member(number), TRAFFIC.post(number)))
                .thenAccept(outcome -> Traffic.requireNew(outcome.changed()));
    }

    private static LongConsumer bulkInsert(Stage stage) {
        Jdbc jdbc = stage.jdbc();
        if (Vendor.of(stage.application().pool()) == Vendor.POSTGRESQL) {
            return first -> jdbc.update(
                    INSERT + "select * from unnest(?, ?)",
                    numbers(first).map(TRAFFIC::member).toArray(),
                    numbers(first).map(TRAFFIC::post).toArray());
        }
        String sql = INSERT + "values (?, ?)" + ", (?, ?)".repeat(BULK - 1);
        return first -> jdbc.update(
                sql,
                numbers(first)
                        .flatMap(n -> LongStream.of(TRAFFIC.member(n), TRAFFIC.post(n)))
                        .boxed()
                        .toArray());
    }

    private static LongStream numbers(long first) {
        return LongStream.range(first, first + BULK);
    }
}
