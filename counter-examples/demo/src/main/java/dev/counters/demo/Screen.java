package dev.counters.demo;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import picocli.CommandLine.Help.Ansi;

/** The terminal. It only ever appends, so the output reads the same in a log file. */
record Screen(PrintWriter out, Ansi ansi) {
    private static final String BLOCK = Charset.defaultCharset().newEncoder().canEncode('■') ? "■" : "#";

    void line(String text) {
        out.println(text);
        out.flush();
    }

    void heading(String text) {
        line("");
        line(strong(text));
    }

    /** Does the work for each item, and shows a dot for each and then the time taken. */
    <T> void progress(String title, List<T> items, Consumer<T> work) {
        long start = System.nanoTime();
        out.printf("  %-46s", title).flush();
        for (T item : items) {
            work.accept(item);
            out.append('.').flush();
        }
        String padding = " ".repeat(Math.max(0, 12 - items.size()));
        line(padding + faint("%8s".formatted(time(Duration.ofNanos(System.nanoTime() - start)))));
    }

    String strong(String text) {
        return styled(Ansi.Style.bold, text);
    }

    String faint(String text) {
        return styled(Ansi.Style.faint, text);
    }

    String good(String text) {
        return styled(Ansi.Style.fg_green, text);
    }

    String bad(String text) {
        return styled(Ansi.Style.fg_red, text);
    }

    static String bar(int length) {
        return BLOCK.repeat(length);
    }

    static String number(long value) {
        return String.format(Locale.US, "%,d", value);
    }

    static String time(Duration time) {
        return String.format(Locale.ROOT, "%.2f s", time.toNanos() / 1e9);
    }

    private String styled(Ansi.Style style, String text) {
        return ansi.enabled() ? style.on() + text + Ansi.Style.reset.on() : text;
    }
}
