package dev.counters.jdbc.engine;

import dev.counters.domain.Role;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.jdbc.internal.schema.Link;

/**
 * The table of a relation's pairs, and the conditions that pick them out of it.
 *
 * @param layout the table as the schema check found it
 * @param actor the column of the actors' ids
 * @param target the column of the targets' ids
 */
record LinkTable(Link layout, Column actor, Column target) {

    String name() {
        return layout.table();
    }

    Column column(Role role) {
        return role == Role.ACTOR ? actor : target;
    }

    /** The table, for a statement that names both ids. */
    String byPair(Dialect dialect) {
        return dialect.through(name(), layout.pairIndex());
    }

    /** Appends "and" with what makes a row one of this relation's present pairs. */
    SqlBuilder andPresent(Session session, SqlBuilder sql) {
        session.and(sql, layout.constants());
        Link.State state = layout.state();
        return state == null ? sql : isOn(session, sql.add(" and "), state, true);
    }

    /** Appends the condition that a state is on, or that it is not. It is never NULL. */
    static SqlBuilder isOn(Session session, SqlBuilder sql, Link.State state, boolean on) {
        Object value = session.valueOf(state.on());
        return on ? sql.equal(state.column(), value) : flag(session, sql, state).add(" = 0");
    }

    /** Appends an expression that is 1 if the state is on, and else 0. */
    static SqlBuilder flag(Session session, SqlBuilder sql, Link.State state) {
        return isOn(session, sql.add("case when "), state, true).add(" then 1 else 0 end");
    }
}
