package dev.counters.spring;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.RepairOptions;
import dev.counters.RepairReport;
import dev.counters.domain.Counter;
import dev.counters.domain.Drift;
import dev.counters.domain.Relation;
import dev.counters.port.CallContext;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.springframework.boot.actuate.endpoint.InvalidEndpointRequestException;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;
import org.springframework.boot.actuate.endpoint.annotation.WriteOperation;
import org.springframework.lang.Nullable;

/**
 * The Actuator endpoint {@code counters}: reading a relation audits it, and writing repairs it. Both take the
 * {@code context} to run in, a {@code limit} on the counts to check, and the token to {@code resumeFrom}.
 */
@Endpoint(id = "counters")
@SuppressWarnings("deprecation") // Spring Boot 3.5 knows an optional parameter only by Spring's own @Nullable.
public class CountersEndpoint {

    private final Counters counters;
    private final SortedMap<String, Relation<?, ?>> relations = new TreeMap<>();
    private final CallContext contexts;

    /** For the relations among the mapped counters, in the given contexts. */
    public CountersEndpoint(Counters counters, Collection<? extends Counter> mapped, CallContext contexts) {
        this.counters = counters;
        this.contexts = contexts;
        for (Counter counter : mapped) {
            if (counter instanceof Relation<?, ?> relation) {
                relations.put(relation.name(), relation);
            }
        }
    }

    /** Names what can be audited and repaired. */
    @ReadOperation
    public Index index() {
        return new Index(List.copyOf(relations.keySet()));
    }

    /** Reports drift, and changes nothing. */
    @ReadOperation
    public Report audit(
            @Selector String relation, @Nullable String context, @Nullable Integer limit, @Nullable String resumeFrom) {
        return run(relation, context, counter -> counter.audit(options(limit, resumeFrom)));
    }

    /** Corrects drift while writers keep going. */
    @WriteOperation
    public Report repair(
            @Selector String relation, @Nullable String context, @Nullable Integer limit, @Nullable String resumeFrom) {
        return run(relation, context, counter -> counter.repair(options(limit, resumeFrom)));
    }

    private Report run(String name, @Nullable String context, Function<RelationCounter<?, ?>, RepairReport> work) {
        Relation<?, ?> relation = relations.get(name);
        if (relation == null) {
            throw badRequest("No relation is named '" + name + "': use one of " + relations.keySet());
        }
        String chosen = context == null ? contexts.current() : context;
        if (!contexts.all().contains(chosen)) {
            throw badRequest("No call context is named '" + chosen + "': give one of CallContext.all() as 'context'");
        }
        try {
            return Report.of(contexts.call(chosen, () -> work.apply(counters.relation(relation))));
        } catch (IllegalArgumentException e) {
            throw badRequest(String.valueOf(e.getMessage()));
        }
    }

    private static RepairOptions options(@Nullable Integer limit, @Nullable String resumeFrom) {
        RepairOptions options = RepairOptions.defaults().resumeFrom(resumeFrom);
        if (limit == null) {
            return options;
        }
        if (limit < 1) {
            throw badRequest("limit must be positive, not " + limit);
        }
        return options.chunkSize(Math.min(limit, RepairOptions.DEFAULT_CHUNK_SIZE))
                .stopWhen(report -> report.checked() >= limit);
    }

    private static InvalidEndpointRequestException badRequest(String reason) {
        return new InvalidEndpointRequestException(reason, reason);
    }

    /**
     * What the endpoint covers.
     *
     * @param relations the names of the mapped relations
     */
    public record Index(List<String> relations) implements OperationResponseBody {}

    /**
     * A {@link RepairReport}, as it is sent.
     *
     * @param checked how many stored counts were compared with their pairs
     * @param wrong how many of them differed
     * @param sample the first of those
     * @param resumeFrom what to send to go on from here, or null if all was checked
     */
    public record Report(
            long checked,
            long wrong,
            List<WrongCount> sample,
            @Nullable String resumeFrom) implements OperationResponseBody {

        static Report of(RepairReport report) {
            List<WrongCount> sample =
                    report.sample().stream().map(WrongCount::of).toList();
            return new Report(report.checked(), report.wrong(), sample, report.resumeToken());
        }
    }

    /**
     * A {@link Drift}, as it is sent.
     *
     * @param side {@code actor} or {@code target}
     * @param id whose count it is, as text so that a client in JavaScript does not round it
     * @param stored the count that the store held
     * @param actual the number of pairs
     */
    public record WrongCount(String side, String id, long stored, long actual) {

        static WrongCount of(Drift drift) {
            String side = drift.side().role().name().toLowerCase(Locale.ROOT);
            return new WrongCount(side, drift.id().toString(), drift.stored(), drift.actual());
        }
    }
}
