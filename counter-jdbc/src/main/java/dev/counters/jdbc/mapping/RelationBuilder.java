package dev.counters.jdbc.mapping;

import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.Relation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Maps a relation onto a link table. It needs {@link #table}, an actor and a target. A side with no count column is
 * counted when it is read. Names follow the rules of {@link Mapping}.
 */
public final class RelationBuilder {
    private final Relation<?, ?> relation;
    private final Words words;
    private final EndBuilder actor;
    private final EndBuilder target;
    private final Map<String, Value> constants = new LinkedHashMap<>();
    private final Map<String, Value> fills = new LinkedHashMap<>();
    private final List<String> ignored = new ArrayList<>();
    private @Nullable String table;
    private RelationMapping.@Nullable State state;
    private @Nullable String version;
    private @Nullable Strategy strategy;
    private boolean deferred;

    RelationBuilder(Relation<?, ?> relation) {
        this.relation = relation;
        this.words = new Words(relation);
        this.actor = new EndBuilder("actor", words);
        this.target = new EndBuilder("target", words);
    }

    /** The link table, which has a unique key on the pair. */
    public RelationBuilder table(String table) {
        this.table = words.once("table(..)", table);
        return this;
    }

    /** The link column of actors that have no table here. Any id is accepted. */
    public RelationBuilder actor(String column) {
        actor.column(column);
        return this;
    }

    /** The link column of the actor, and the table whose primary key it holds. */
    public RelationBuilder actor(String column, String table) {
        actor.column(column).table(table);
        return this;
    }

    /** The link column of the actor, and the table and the unique column that it refers to. */
    public RelationBuilder actor(String column, String table, String key) {
        actor.column(column).table(table).key(key);
        return this;
    }

    /** The link column of targets that have no table here. Any id is accepted. */
    public RelationBuilder target(String column) {
        target.column(column);
        return this;
    }

    /** The link column of the target, and the table whose primary key it holds. */
    public RelationBuilder target(String column, String table) {
        target.column(column).table(table);
        return this;
    }

    /** The link column of the target, and the table and the unique column that it refers to. */
    public RelationBuilder target(String column, String table, String key) {
        target.column(column).table(table).key(key);
        return this;
    }

    /** The column of the actor's table that counts its targets. */
    public RelationBuilder actorCount(String column) {
        actor.count(column);
        return this;
    }

    /** The column of the target's table that counts its actors. */
    public RelationBuilder targetCount(String column) {
        target.count(column);
        return this;
    }

    /** A count in another table, whose unique {@code key} holds the actor's id. A missing row is created. */
    public RelationBuilder actorCountIn(String table, String key, String column) {
        actor.countIn(table, key, column);
        return this;
    }

    /** A count in another table, whose unique {@code key} holds the target's id. A missing row is created. */
    public RelationBuilder targetCountIn(String table, String key, String column) {
        target.countIn(table, key, column);
        return this;
    }

    /** An SQL condition that an actor's row must meet to add a pair. Removal ignores it. Never pass user input. */
    public RelationBuilder actorWhere(String condition) {
        actor.where(condition);
        return this;
    }

    /** An SQL condition that a target's row must meet to gain a pair. Removal ignores it. Never pass user input. */
    public RelationBuilder targetWhere(String condition) {
        target.where(condition);
        return this;
    }

    /** Fills a column of each new row. The supplier runs on the caller's thread, for each change that may insert. */
    public RelationBuilder fill(String column, Supplier<?> supplier) {
        return fill(column, new Value.Supplied(Objects.requireNonNull(supplier, "supplier")));
    }

    /** Fills a column of each new row from any source, such as {@code new Value.Expression("nextval('like_seq')")}. */
    public RelationBuilder fill(String column, Value value) {
        fills.put(words.once("fill(\"" + column + "\")", column), Objects.requireNonNull(value, "value"));
        return this;
    }

    /** Fills a column of each new row with the database's time, and again when the row is switched back on. */
    public RelationBuilder fillNow(String column) {
        return fill(column, new Value.Now());
    }

    /** Says that link columns do not affect whether a pair counts, and may be left to their defaults. */
    public RelationBuilder ignore(String... columns) {
        for (String column : columns) {
            ignored.add(words.text("ignore(..)", column));
        }
        return this;
    }

    /** Limits the relation to the rows that have this value, and gives it to new rows. An enum is stored by name. */
    public RelationBuilder constant(String column, Object value) {
        constants.put(words.once("constant(\"" + column + "\")", column), constantOf(value));
        return this;
    }

    /**
     * Switches rows instead of deleting them. A pair is present when the column equals {@code on}, and a removal writes
     * {@code off}. Relations with different state columns may share rows. An enum is stored by name.
     */
    public RelationBuilder state(String column, Object on, Object off) {
        return switchedBy(column, constantOf(on), constantOf(off));
    }

    /** Switches rows instead of deleting them. A pair is present when the column is NULL, and a removal writes the time. */
    public RelationBuilder deletedAt(String column) {
        return switchedBy(column, new Value.Constant(null), new Value.Now());
    }

    /**
     * A whole-number column of each table that holds a count. It goes up with every write of the count, and
     * {@link Strategy#OPTIMISTIC_LOCK} checks it.
     */
    public RelationBuilder version(String column) {
        this.version = words.once("version(..)", column);
        return this;
    }

    /** As {@link #version}, for the actor's count alone. */
    public RelationBuilder actorVersion(String column) {
        actor.version(column);
        return this;
    }

    /** As {@link #version}, for the target's count alone. */
    public RelationBuilder targetVersion(String column) {
        target.version(column);
        return this;
    }

    /** The strategy of this relation, in place of the port's. */
    public RelationBuilder strategy(Strategy strategy) {
        this.strategy = Objects.requireNonNull(strategy, "strategy");
        return this;
    }

    /**
     * Writes a pending delta instead of the counted row, so that callers' transactions do not queue on a hot row. Reads
     * through the library stay exact, and the column trails until a background fold adds the deltas.
     */
    public RelationBuilder deferred() {
        this.deferred = true;
        return this;
    }

    Optional<RelationMapping> build(Strategy ofPort, List<Problem> problems) {
        words.reportRepeats(problems);
        if (table == null) {
            problems.add(words.problem("names no link table", "Add .table(\"table\")"));
        }
        if (version != null && !actor.isCounted() && !target.isCounted()) {
            problems.add(words.problem(
                    "has version(..), but no count that it could guard",
                    "Add .targetCount(\"column\"), or drop the version"));
        }
        Optional<RelationMapping.End> actorEnd = actor.build(version, problems);
        Optional<RelationMapping.End> targetEnd = target.build(version, problems);
        if (table == null || actorEnd.isEmpty() || targetEnd.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new RelationMapping(
                relation,
                table,
                actorEnd.get(),
                targetEnd.get(),
                constants,
                fills,
                ignored,
                false,
                state,
                strategy == null ? ofPort : strategy,
                deferred));
    }

    private RelationBuilder switchedBy(String column, Value.Constant on, Value off) {
        state = new RelationMapping.State(words.once("state(..) or deletedAt(..)", column), on, off);
        return this;
    }

    private static Value.Constant constantOf(Object value) {
        Objects.requireNonNull(
                value, "A constant or a state's value cannot be null; for a deletion time use deletedAt(..)");
        return new Value.Constant(value instanceof Enum<?> constant ? constant.name() : value);
    }
}
