package dev.counters.demo;

import static dev.counters.demo.Contender.POST;
import static dev.counters.recipes.Schema.PRODUCT;

import dev.counters.AmountCounter;
import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.RefusedException;
import dev.counters.recipes.Schema;
import dev.counters.recipes.Stock;

/** Three races that counters get wrong. Each prints what plain SQL finds, and returns whether the library was right. */
final class Scenes {
    private static final int ITEMS = 100;
    private static final String SALE_ROW = "  %-31s%9s%9s%9s  %s";

    private final Crowd crowd;
    private final Screen screen;
    private final Schema schema;
    private final Counters counters;

    Scenes(Crowd crowd, Screen screen, Schema schema, Counters counters) {
        this.crowd = crowd;
        this.screen = screen;
        this.schema = schema;
        this.counters = counters;
    }

    boolean doubleClick() {
        screen.heading("A double click: one member's like arrives " + Crowd.THREADS + " times at once");
        schema.clearLikes();
        RelationCounter<Long, Long> likes = counters.relation(Ports.LIKES);
        Crowd.Rush rush = crowd.rush(Crowd.THREADS, click -> likes.add(1L, POST).changed());
        long rows = schema.likeRows(POST);
        long count = schema.storedLikes(POST);
        return report(
                "Changes reported %d, rows %d, count %d".formatted(rush.accepted(), rows, count),
                rush,
                rush.accepted() == 1 && rows == 1 && count == 1);
    }

    boolean mutualFollow() {
        int pairs = 500;
        screen.heading("A mutual follow: in each of " + pairs + " pairs, two members follow each other at once");
        RelationCounter<Long, Long> follows = counters.relation(Ports.FOLLOWS);
        Crowd.Rush rush = crowd.rush(
                2 * pairs,
                member -> follows.add(member, member % 2 == 1 ? member + 1 : member - 1)
                        .changed());
        long rows = schema.query("select count(*) from recipe_follow");
        long right = schema.query("select count(*) from recipe_member where follower_cnt = 1 and following_cnt = 1");
        return report(
                "Rows %s, members with both counts at 1 %s".formatted(Screen.number(rows), Screen.number(right)),
                rush,
                rows == 2 * pairs && right == 2 * pairs);
    }

    boolean flashSale(Stock naive, int buyers) {
        screen.heading("A flash sale: %s buyers, %d items".formatted(Screen.number(buyers), ITEMS));
        screen.line(
                screen.faint(SALE_ROW.formatted("", "sold", "left", "time", "").stripTrailing()));
        sell("Read, check, save", naive, buyers);
        AmountCounter<Long> stock = counters.amount(Ports.STOCK);
        Stock library = product -> {
            try {
                return stock.subtract(product, 1).changed();
            } catch (RefusedException soldOut) {
                return false;
            }
        };
        return sell("Counters: JPA, atomic", library, buyers);
    }

    private boolean sell(String name, Stock stock, int buyers) {
        schema.stock(ITEMS);
        Crowd.Rush rush = crowd.rush(buyers, buyer -> stock.take(PRODUCT));
        long sold = rush.accepted();
        long left = schema.stock();
        boolean right = rush.failures().isEmpty() && sold == Math.min(buyers, ITEMS) && left == ITEMS - sold;
        String fault = sold > ITEMS ? "oversold by " + Screen.number(sold - ITEMS) : "wrong" + firstFailure(rush);
        screen.line(SALE_ROW.formatted(
                name,
                Screen.number(sold),
                Screen.number(left),
                Screen.time(rush.time()),
                right ? screen.good("exact") : screen.bad(fault)));
        return right;
    }

    private boolean report(String findings, Crowd.Rush rush, boolean asExpected) {
        boolean right = asExpected && rush.failures().isEmpty();
        screen.line("  %s, failed calls %d: %s"
                .formatted(
                        findings,
                        rush.failures().size(),
                        right ? screen.good("exact") : screen.bad("wrong" + firstFailure(rush))));
        return right;
    }

    private static String firstFailure(Crowd.Rush rush) {
        return rush.failures().isEmpty() ? "" : " (" + rush.failures().get(0) + ")";
    }
}
