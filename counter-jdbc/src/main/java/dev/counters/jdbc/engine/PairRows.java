package dev.counters.jdbc.engine;

import dev.counters.domain.IdType;
import dev.counters.domain.Relation;
import dev.counters.domain.RelationChange;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Link;
import dev.counters.port.Pair;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one transaction knows of some pairs of a relation: whether each has a row, and whether that is switched on. */
final class PairRows {

    private final Relation<?, ?> relation;
    private final RelationPlan plan;
    private final List<RelationChange> changes = new ArrayList<>();
    private final Set<Pair> pairs = new LinkedHashSet<>();
    private Map<Pair, Boolean> rows = new HashMap<>();

    PairRows(Relation<?, ?> relation, RelationPlan plan) {
        this.relation = relation;
        this.plan = plan;
    }

    RelationPlan plan() {
        return plan;
    }

    void add(RelationChange change) {
        changes.add(change);
    }

    /** Names the pairs as the database spells their ids. */
    void resolve(TallyRows actors, TallyRows targets) {
        for (RelationChange change : changes) {
            pairs.add(new Pair(relation, actors.spelling(change.actor()), targets.spelling(change.target())));
        }
    }

    Set<Pair> pairs() {
        return pairs;
    }

    /** The pairs that have a row, each with whether it is present. A later read makes a new map. */
    Map<Pair, Boolean> rows() {
        return rows;
    }

    /** Queues the read. */
    void read(Session session, Lock lock) throws SQLException {
        Map<Pair, Boolean> found = new HashMap<>();
        rows = found;
        LinkTable link = plan.link();
        IdType actorType = plan.actor().idType();
        IdType targetType = plan.target().idType();
        List<List<Object>> tuples = tuples(pairs);
        if (actorType == IdType.STRING
                || targetType == IdType.STRING
                || session.dialect().probesCheaply()) {
            Lookups.byTuple(
                    session,
                    List.of(link.actor(), link.target()),
                    tuples,
                    (sql, pair) -> select(session, sql, List.of(pair), lock),
                    (pair, row) ->
                            found.put(new Pair(relation, pair.get(0), pair.get(1)), JdbcValues.toLong(row[1]) == 1));
            return;
        }
        SqlBuilder sql =
                session.sql("select ", link.actor().name(), ", ", link.target().name(), ", ");
        session.read(select(session, sql, tuples, lock).query(), row -> {
            Object actor = JdbcValues.toId(link.actor(), row[0], actorType);
            Object target = JdbcValues.toId(link.target(), row[1], targetType);
            found.put(new Pair(relation, actor, target), JdbcValues.toLong(row[2]) == 1);
        });
    }

    static List<List<Object>> tuples(Collection<Pair> pairs) {
        List<List<Object>> tuples = new ArrayList<>(pairs.size());
        for (Pair pair : pairs) {
            tuples.add(List.of(pair.actor(), pair.target()));
        }
        return tuples;
    }

    private SqlBuilder select(Session session, SqlBuilder sql, List<List<Object>> tuples, Lock lock) {
        LinkTable link = plan.link();
        Link.State state = link.layout().state();
        (state == null ? sql.add("1") : LinkTable.flag(session, sql, state))
                .add(" as on_ from ", link.byPair(session.dialect()), " where ")
                .inPairs(link.actor(), link.target(), tuples);
        return session.and(sql, link.layout().constants()).add(session.dialect().locking(lock));
    }
}
