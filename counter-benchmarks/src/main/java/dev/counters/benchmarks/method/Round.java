package dev.counters.benchmarks.method;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.HdrHistogram.AbstractHistogram;
import org.HdrHistogram.Histogram;

/**
 * One timed stretch of calls.
 *
 * @param calls how many were acknowledged, those that were still running at the end included
 * @param rate calls a second under full load
 * @param micros each call's latency
 */
public record Round(long calls, double rate, AbstractHistogram micros) {

    /** The sum of rounds that ran at the same time. */
    public static Round together(List<Round> rounds) {
        Histogram micros = new Histogram(Load.DIGITS);
        rounds.forEach(round -> micros.add(round.micros));
        return new Round(
                rounds.stream().mapToLong(Round::calls).sum(),
                rounds.stream().mapToDouble(Round::rate).sum(),
                micros);
    }

    /** Reads what {@link #toLine()} wrote. */
    public static Round fromLine(String line) {
        String[] parts = line.split(" ");
        ByteBuffer encoded = ByteBuffer.wrap(Base64.getDecoder().decode(parts[2]));
        return new Round(
                Long.parseLong(parts[0]), Double.parseDouble(parts[1]), Histogram.decodeFromByteBuffer(encoded, 0));
    }

    /** This round as one line of text, for another process. */
    public String toLine() {
        ByteBuffer buffer = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
        byte[] encoded = Arrays.copyOf(buffer.array(), micros.encodeIntoByteBuffer(buffer));
        return calls + " " + rate + " " + Base64.getEncoder().encodeToString(encoded);
    }

    /** This round, where each call did the work of several. */
    public Round times(int each) {
        return new Round(calls * each, rate * each, micros);
    }
}
