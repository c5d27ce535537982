package dev.counters.benchmarks.report;

import dev.counters.benchmarks.method.Score;
import java.util.List;
import java.util.Map;

/**
 * One workload's figures on one database, all from one run.
 *
 * @param server the database's name and version
 * @param machine see {@link Machine}
 * @param rounds how many rounds each median is of
 * @param roundMillis the length of a round, which some workloads halve
 * @param scores one for each lane
 * @param facts what else was measured
 */
public record Measurement(
        String server, String machine, int rounds, long roundMillis, List<Score> scores, Map<String, String> facts) {}
