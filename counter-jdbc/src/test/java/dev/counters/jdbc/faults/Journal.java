package dev.counters.jdbc.faults;

import static dev.counters.testkit.Domain.FOLLOWS;
import static dev.counters.testkit.Domain.LIKES;
import static dev.counters.testkit.Domain.POINTS;
import static dev.counters.testkit.Domain.STOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.counters.Counters;
import dev.counters.jdbc.fixture.ContractDatabase;
import dev.counters.testkit.Kind;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Hands out calls, records what each caller was told, and compares that with the database. */
final class Journal {
    private static final long FIRST_STOCK = 1_000_000;

    private final ContractDatabase tables;
    private final Map<Call, Told> answers = new ConcurrentHashMap<>();
    private final AtomicLong lastMember = new AtomicLong(Call.CELEBRITY);

    /** Seeds empty tables. */
    Journal(ContractDatabase tables) {
        this.tables = tables;
        tables.create(Kind.POST, Call.POSTS);
        tables.create(Kind.MEMBER, List.of(Call.CELEBRITY));
        tables.create(Kind.PRODUCT, List.of(Call.PRODUCT));
        tables.overwrite(STOCK, Call.PRODUCT, FIRST_STOCK);
    }

    /** Calls of new members, whose ids are consecutive. */
    List<Call> newCalls(int count) {
        long last = lastMember.addAndGet(count);
        List<Long> members =
                LongStream.rangeClosed(last - count + 1, last).boxed().toList();
        tables.create(Kind.MEMBER, members);
        return members.stream().map(Call::new).toList();
    }

    Call newCall(Call.Shape shape) {
        return newCalls(Call.Shape.values().length).stream()
                .filter(call -> call.shape() == shape)
                .findFirst()
                .orElseThrow();
    }

    Told make(Counters counters, Call call) {
        return record(call, Told.by(() -> counters.apply(call.set())));
    }

    Told record(Call call, Told told) {
        answers.put(call, told);
        return told;
    }

    /** Waits until the instance works again with no help, and then checks that it keeps working. */
    void assertRecovers(Counters counters) {
        await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .until(() -> Callers.race(8, newCalls(24), call -> make(counters, call)).stream()
                        .allMatch(Told.STORED::equals));
    }

    void awaitFold() {
        await().atMost(App.PATIENT)
                .until(() -> ids("select id from counter_delta").isEmpty());
    }

    boolean isStored(Call call) {
        return call.likes()
                ? !tables.paired(LIKES.actorSide(), call.member()).isEmpty()
                : tables.stored(POINTS, call.member()) > 0;
    }

    /** Acknowledged means stored once, "not written" means not stored, and any other call is stored whole or not at all. */
    void assertMatchesDatabase() {
        Set<Long> liked = ids("select member_id from post_like");
        Set<Long> charged = ids("select id from member where points <> 0");
        List<Call> stored = Stream.concat(liked.stream(), charged.stream())
                .distinct()
                .map(Call::new)
                .toList();
        Set<Long> orders = members(stored, call -> call.shape() == Call.Shape.ORDER);

        Set<Call> lost = told(Told.STORED);
        stored.forEach(lost::remove);
        assertThat(lost).as("acknowledged, but not stored").isEmpty();
        assertThat(stored.stream().filter(told(Told.NOT_WRITTEN)::contains))
                .as("stored, but told otherwise")
                .isEmpty();
        assertThat(ids("select id from member where points > 1"))
                .as("charged twice")
                .isEmpty();
        assertThat(liked).as("the likes of the stored calls").isEqualTo(members(stored, Call::likes));
        assertThat(charged).as("the charges of the stored calls").isEqualTo(members(stored, Call::charges));
        assertThat(ids("select follower_id from follow")).isEqualTo(orders);
        assertThat(ids("select id from member where following_cnt = 1")).isEqualTo(orders);
        assertThat(ids("select count(*) from counter_once")).containsExactly((long) orders.size());
        assertThat(tables.stored(FOLLOWS.targetSide(), Call.CELEBRITY))
                .as("followers")
                .isEqualTo(orders.size());
        assertThat(tables.stored(STOCK, Call.PRODUCT)).as("stock").isEqualTo(FIRST_STOCK - orders.size());
        for (long post : Call.POSTS) {
            assertThat(tables.stored(LIKES.targetSide(), post))
                    .as("likes of post %d", post)
                    .isEqualTo(tables.paired(LIKES.targetSide(), post).size());
        }
    }

    Set<Call> told(Told told) {
        return answers.keySet().stream()
                .filter(call -> answers.get(call) == told)
                .collect(Collectors.toSet());
    }

    private Set<Long> ids(String query) {
        return new HashSet<>(tables.query(Long.class, query));
    }

    private static Set<Long> members(List<Call> calls, Predicate<Call> wanted) {
        return calls.stream().filter(wanted).map(Call::member).collect(Collectors.toSet());
    }
}
