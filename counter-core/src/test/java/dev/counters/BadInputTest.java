package dev.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counters.domain.AmountChange;
import dev.counters.domain.Change;
import dev.counters.domain.ChangeSet;
import dev.counters.domain.MappingException;
import dev.counters.domain.Page;
import dev.counters.domain.RefusedException;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.memory.InMemoryCounterPort;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadInputTest extends CountersFixture {

    private static final Relation<Long, String> STARS = Relation.named("stars", Long.class, String.class);

    private final Counters counters = counters();
    private final RelationCounter<Long, String> stars = counters.relation(STARS);
    private final AmountCounter<Long> stock = counters.amount(STOCK);

    private void refuses(Runnable call, String message) {
        assertThatThrownBy(call::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
        assertThat(port.attempts).hasValue(0);
    }

    @Test
    void aNullIsNamed() {
        refuses(() -> stars.add(null, "java"), "stars actor id is null");
        refuses(() -> stars.count(null), "stars target id is null");
        refuses(() -> stars.has(1L, null), "stars target id is null");
        refuses(() -> stars.counts(Arrays.asList("java", null)), "stars target id is null");
        refuses(() -> stars.among(1L, null), "ids is null");
        refuses(() -> stars.actors("java", null), "page is null");
        refuses(() -> stars.removeActor(null), "stars actor id is null");
        refuses(() -> stock.value(null), "stock id is null");
        refuses(() -> counters.apply(null), "change set is null");
        refuses(() -> counters.submit((Change) null), "change is null");
        refuses(() -> counters.relation(null), "relation is null");
        refuses(() -> Counters.on(null), "port is null");
        refuses(() -> Page.after(null, 10), "cursor is null");
        refuses(() -> ChangeSet.of((List<Change>) null), "changes is null");
        refuses(() -> Change.toggle(null, 1L, "java"), "relation is null");
        refuses(() -> Change.subtract(null, 1L, 1), "amount is null");
        refuses(() -> new RelationChange(null, STARS, 1L, "java"), "kind is null");
        refuses(() -> new AmountChange(null, STOCK, 1L, 1, 0), "kind is null");
    }

    @Test
    void anIdThatCannotBeStoredIsRefusedButOneAtTheLimitIsTaken() {
        refuses(() -> stars.add(1L, "x".repeat(256)), "too long");
        refuses(() -> stars.add(1L, "a\0b"), "NUL");
        refuses(() -> stars.add(1L, "\uD83D"), "surrogate");

        assertThat(stars.add(1L, "😀".repeat(255)).changed()).isTrue();
    }

    @Test
    void aBadQuantitySetKeyOrPageIsRefused() {
        refuses(() -> stock.add(1L, 0), "must be positive");
        refuses(() -> stock.subtract(1L, -1), "must be positive");
        refuses(() -> ChangeSet.of(List.of()), "empty");
        refuses(() -> ChangeSet.of(Collections.nCopies(1_001, restock(1))), "limit is 1000");
        refuses(() -> ChangeSet.of(restock(1)).once(" "), "empty");
        refuses(() -> ChangeSet.of(restock(1)).once("k".repeat(256)), "too long");
        refuses(() -> Page.first(0), "between 1 and");
        refuses(() -> stars.actors("java", Page.after("nonsense", 10)), "cursor");
    }

    @Test
    void aBadSettingIsRefused() {
        Counters.Builder builder = Counters.builder(port);

        refuses(() -> builder.timeout(Duration.ZERO), "timeout");
        refuses(() -> builder.timeout(Duration.ofDays(999_999)), "timeout");
        refuses(() -> builder.maxAttempts(0), "maxAttempts");
        refuses(() -> builder.queueCapacity(0), "queueCapacity");
        refuses(() -> builder.maxBatches(-1), "maxBatches");
        refuses(() -> RepairOptions.defaults().chunkSize(0), "chunkSize");
        refuses(() -> Counters.on(port.joined()), "within");
    }

    @Test
    void anUnmappedCounterIsAMappingException() {
        try (Counters likesOnly = Counters.on(new InMemoryCounterPort(LIKES))) {
            assertThatThrownBy(() -> likesOnly.submit(restock(1))).isInstanceOf(MappingException.class);
            assertThatThrownBy(() -> likesOnly.relation(FOLLOWS).count(1L))
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("follows");
        }
    }

    @Test
    void anUnknownIdHasACountOfZeroButNoValue() {
        port.store.exists(STOCK, List.of(1L)).exists(STARS.targetSide(), List.of("java"));

        assertThat(stars.counts(List.of("rust", "java", "rust")))
                .containsExactly(Map.entry("rust", 0L), Map.entry("java", 0L));
        assertThat(stock.values(List.of(2L, 1L))).containsOnlyKeys(1L);
        assertThatThrownBy(() -> stock.value(2L))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("stock of 2");
        assertThatThrownBy(() -> stars.add(1L, "rust")).isInstanceOf(RefusedException.class);
    }
}
