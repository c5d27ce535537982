package dev.counters.benchmarks.contenders;

/**
 * One entry in a workload.
 *
 * @param contender who runs
 * @param variant how
 */
public record Lane(Contender contender, Variant variant) {

    /** The contender with its default settings. */
    public static Lane of(Contender contender) {
        return new Lane(contender, Variant.PLAIN);
    }

    /** The same contender with its default settings. */
    public Lane plain() {
        return of(contender);
    }

    /** Its name in tables and in stored results. */
    public String label() {
        return variant == Variant.PLAIN ? contender.label() : contender.label() + " (" + variant.label() + ")";
    }
}
