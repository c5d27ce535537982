package dev.counters.jdbc.internal.dialect;

import dev.counters.jdbc.spi.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Builds one statement, keeping its text and its parameters in step. */
public final class SqlBuilder {

    private final Dialect dialect;
    private final StringBuilder text = new StringBuilder(256);
    private final List<Object> parameters = new ArrayList<>();

    SqlBuilder(Dialect dialect) {
        this.dialect = dialect;
    }

    /** Appends trusted text. */
    public SqlBuilder add(String... parts) {
        for (String part : parts) {
            text.append(part);
        }
        return this;
    }

    /** Appends a value for a column: a parameter, unless it is {@link Raw}. */
    public SqlBuilder bind(Column column, Object value) {
        if (value instanceof Raw raw) {
            return add(raw.sql());
        }
        return parameter(dialect.placeholder(column), dialect.toJdbc(column, value));
    }

    /** Appends the condition that a column holds a value, which may be {@link Raw#NULL}. */
    public SqlBuilder equal(Column column, Object value) {
        return Raw.NULL.equals(value)
                ? add(column.name(), " is null")
                : add(column.name(), " = ").bind(column, value);
    }

    /** Appends the condition that a column holds one of some values. */
    public SqlBuilder in(Column column, Collection<?> values) {
        if (values.size() == 1) {
            return equal(column, values.iterator().next());
        }
        dialect.in(this, column, values instanceof List<?> list ? list : new ArrayList<>(values));
        return this;
    }

    /** Appends the condition that two columns hold one of some pairs, each a list of two. */
    public SqlBuilder inPairs(Column first, Column second, List<List<Object>> pairs) {
        if (pairs.size() == 1) {
            List<Object> pair = pairs.get(0);
            return equal(first, pair.get(0)).add(" and ").equal(second, pair.get(1));
        }
        dialect.inPairs(this, first, second, pairs);
        return this;
    }

    /** Appends something for each item, with a separator between them. */
    public <T> SqlBuilder each(Iterable<T> items, String separator, Consumer<T> append) {
        String before = "";
        for (T item : items) {
            text.append(before);
            append.accept(item);
            before = separator;
        }
        return this;
    }

    /** Appends a whole statement, as a part of this one. */
    public SqlBuilder embed(Sql sql) {
        parameters.addAll(sql.parameters());
        return add(sql.text());
    }

    /** The statement, which returns rows. */
    public Sql query() {
        return build(1);
    }

    /** The statement, which returns no rows. */
    public Sql command() {
        return build(0);
    }

    Sql build(int resultSets) {
        return new Sql(text.toString(), parameters, resultSets);
    }

    SqlBuilder parameter(String placeholder, Object value) {
        parameters.add(value);
        return add(placeholder);
    }
}
