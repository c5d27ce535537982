package dev.counters.jdbc.mapping;

import dev.counters.domain.Amount;
import dev.counters.domain.MappingException.Problem;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Maps an amount onto a column. It needs {@link #table} and {@link #value}. Names follow the rules of {@link Mapping}. */
public final class AmountBuilder {
    private final Amount<?> amount;
    private final Words words;
    private @Nullable String table;
    private @Nullable String value;
    private @Nullable String key;
    private @Nullable String where;
    private @Nullable String version;
    private @Nullable Strategy strategy;

    AmountBuilder(Amount<?> amount) {
        this.amount = amount;
        this.words = new Words(amount);
    }

    /** The table, which has one row for each id. The library never inserts or deletes its rows. */
    public AmountBuilder table(String table) {
        this.table = words.once("table(..)", table);
        return this;
    }

    /** The column that holds the amount: an integer, or a decimal with no fraction. */
    public AmountBuilder value(String column) {
        this.value = words.once("value(..)", column);
        return this;
    }

    /** The unique column that holds the ids, where that is not the primary key. */
    public AmountBuilder key(String column) {
        this.key = words.once("key(..)", column);
        return this;
    }

    /** An SQL condition on the row's columns. A change to a row that does not meet it is refused. Never pass user input. */
    public AmountBuilder where(String condition) {
        this.where = words.once("where(..)", condition);
        return this;
    }

    /** A whole-number column that goes up with every write, and that {@link Strategy#OPTIMISTIC_LOCK} checks. */
    public AmountBuilder version(String column) {
        this.version = words.once("version(..)", column);
        return this;
    }

    /** The strategy of this amount, in place of the port's. */
    public AmountBuilder strategy(Strategy strategy) {
        this.strategy = Objects.requireNonNull(strategy, "strategy");
        return this;
    }

    Optional<AmountMapping> build(Strategy ofPort, List<Problem> problems) {
        words.reportRepeats(problems);
        if (value == null) {
            problems.add(words.problem("names no value column", "Add .value(\"column\")"));
        }
        if (table == null) {
            problems.add(words.problem("names no table", "Add .table(\"table\")"));
            return Optional.empty();
        }
        Rows rows = new Rows(table, key, where, value, version);
        return Optional.of(new AmountMapping(amount, rows, strategy == null ? ofPort : strategy));
    }
}
