package dev.counters.jdbc.engine;

/** What a pass of the pipeline read was, or may have been, out of date. The pass is undone and made again. */
final class StaleRead extends RuntimeException {

    private static final long serialVersionUID = 1L;

    StaleRead(String message) {
        super(message, null, true, false);
    }
}
