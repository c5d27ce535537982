package dev.counters.benchmarks.workloads;

import dev.counters.AmountCounter;
import dev.counters.benchmarks.contenders.Application;
import dev.counters.benchmarks.contenders.Lane;
import dev.counters.benchmarks.contenders.Library;
import dev.counters.benchmarks.method.Load;
import dev.counters.benchmarks.method.Round;
import dev.counters.benchmarks.method.Trial;
import dev.counters.benchmarks.method.WrongResultException;
import dev.counters.benchmarks.stage.Stage;
import dev.counters.recipes.GuardedStock;
import dev.counters.recipes.Schema;
import dev.counters.recipes.Stock;

/** Everyone buys the same product. It never sells out, because a refusal would be a cheaper call than a sale. */
final class FlashSale {

    private static final long PLENTY = 1_000_000_000;

    private FlashSale() {}

    static void run(Session session) {
        Stage stage = session.stage();
        session.compare(lane -> trial(stage.schema(), stock(stage.application(), lane)));
    }

    private static Trial trial(Schema schema, Stock stock) {
        return length -> {
            schema.stock(PLENTY);
            Round round = Load.ofCallers(
                    Session.CALLERS,
                    length,
                    call -> WrongResultException.check("Whether an item was sold", true, stock.take(Schema.PRODUCT)));
            WrongResultException.check("The stock", PLENTY - round.calls(), schema.stock());
            return round;
        };
    }

    private static Stock stock(Application application, Lane lane) {
        if (!lane.contender().isLibrary()) {
            return new GuardedStock(application.pool());
        }
        AmountCounter<Long> stock = application.library(lane).counters().amount(Library.STOCK);
        return product -> stock.subtract(product, 1).changed();
    }
}
