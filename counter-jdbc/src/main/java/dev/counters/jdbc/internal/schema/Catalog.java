package dev.counters.jdbc.internal.schema;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.internal.schema.TableInfo.Flaw;
import dev.counters.jdbc.internal.schema.TableInfo.Index;
import dev.counters.jdbc.internal.schema.TableInfo.Reference;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what the database says of the tables that a mapping names, each table once. */
final class Catalog {
    private final Connection connection;
    private final CatalogSql sql;
    private final Ddl ddl;
    private final UnaryOperator<String> fold;
    private final Map<String, List<Entry>> searches = new HashMap<>();
    private final Map<List<String>, TableInfo> tables = new HashMap<>();

    /**
     * A table that a name may mean.
     *
     * @param schema its schema
     * @param name its name
     * @param qualified whether the application named the schema
     * @param unfit {@link CatalogSql#VIEW}, {@link CatalogSql#UNLOGGED}, an engine other than InnoDB, or null
     */
    record Entry(
            String schema,
            String name,
            boolean qualified,
            @Nullable String unfit) {}

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    Catalog(Connection connection, Database database) throws SQLException {
        this.connection = connection;
        this.sql = CatalogSql.of(database);
        this.ddl = new Ddl(database);
        DatabaseMetaData metaData = connection.getMetaData();
        if (metaData.storesUpperCaseIdentifiers()) {
            fold = name -> name.toUpperCase(Locale.ROOT);
        } else {
            fold = metaData.storesLowerCaseIdentifiers() ? name -> name.toLowerCase(Locale.ROOT) : name -> name;
        }
    }

    Ddl ddl() {
        return ddl;
    }

    /** Where an unqualified name is looked for. */
    @Nullable
    String defaultSchema() throws SQLException {
        String schema = connection.getSchema();
        return schema == null ? connection.getCatalog() : schema;
    }

    /** The tables that a name may mean: more than one if they differ only in letter case. */
    List<Entry> find(String name) throws SQLException {
        List<Entry> found = searches.get(name);
        if (found == null) {
            found = search(Identifier.parse(name));
            searches.put(name, found);
        }
        return found;
    }

    /** The columns that a name may mean. */
    List<ColumnInfo> find(TableInfo table, String name) {
        List<Identifier> parts = Identifier.parse(name);
        return parts.size() == 1 ? parts.get(0).among(table.columns(), ColumnInfo::name, fold) : List.of();
    }

    TableInfo read(Entry entry) throws SQLException {
        List<String> path = List.of(entry.schema(), entry.name());
        TableInfo table = tables.get(path);
        if (table == null) {
            Map<String, ColumnInfo> columns = new LinkedHashMap<>();
            query(sql.columns(), path, row -> column(entry.name(), row))
                    .forEach(column -> columns.put(column.name(), column));
            table = new TableInfo(
                    entry.schema(),
                    entry.name(),
                    (entry.qualified() ? ddl.quote(entry.schema()) + "." : "") + ddl.quote(entry.name()),
                    List.copyOf(columns.values()),
                    indexes(path, columns),
                    query(sql.foreignKeys(), path, row -> reference(row, columns)),
                    triggers(path));
            tables.put(path, table);
        }
        return table;
    }

    /** Runs a query that returns nothing, and gives the database's complaint if it has one. */
    Optional<String> complaintAbout(String query) throws SQLException {
        // An error would end PostgreSQL's transaction, and with it the rest of the check.
        Savepoint savepoint = connection.getAutoCommit() ? null : connection.setSavepoint();
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.execute();
            return Optional.empty();
        } catch (SQLException e) {
            if (connection.isClosed()) {
                throw e;
            }
            if (savepoint != null) {
                connection.rollback(savepoint);
            }
            return Optional.of(
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private List<Entry> search(List<Identifier> parts) throws SQLException {
        int size = parts.size();
        if (size == 0 || size > 3 || (size == 3 && !parts.get(0).text().equalsIgnoreCase(connection.getCatalog()))) {
            return List.of();
        }
        Identifier table = parts.get(size - 1);
        RowReader<Entry> reader = row -> new Entry(row.getString(1), row.getString(2), size > 1, row.getString(3));
        if (size == 1) {
            String query = sql.tables() + " and " + sql.inDefaultSchema();
            return table.among(query(query, List.of(table.text()), reader), Entry::name, fold);
        }
        Identifier schema = parts.get(size - 2);
        String query = sql.tables() + " AND LOWER(" + sql.schemaName() + ") = LOWER(?)";
        List<Entry> found = query(query, List.of(table.text(), schema.text()), reader);
        return table.among(schema.among(found, Entry::schema, fold), Entry::name, fold);
    }

    private ColumnInfo column(String table, ResultSet row) throws SQLException {
        String name = row.getString(1);
        ColumnType type = new ColumnType(
                row.getString(2), row.getString(3), size(row, 4), size(row, 5), size(row, 6), row.getString(12));
        String defaultSql = row.getString(8);
        return new ColumnInfo(
                table,
                name,
                type.column(ddl.quote(name)),
                type,
                row.getBoolean(7),
                defaultSql == null || defaultSql.matches("NULL(::.*)?") ? null : defaultSql,
                row.getBoolean(9),
                row.getBoolean(10),
                row.getBoolean(11));
    }

    private List<Index> indexes(List<String> path, Map<String, ColumnInfo> columns) throws SQLException {
        Map<String, Index> indexes = new LinkedHashMap<>();
        for (Index part : query(sql.indexes(), path, row -> indexPart(row, columns))) {
            indexes.merge(part.name(), part, Catalog::joined);
        }
        return List.copyOf(indexes.values());
    }

    private static Index indexPart(ResultSet row, Map<String, ColumnInfo> columns) throws SQLException {
        ColumnInfo column = columns.get(row.getString(4));
        String flaw = column == null ? Flaw.EXPRESSION.name() : row.getString(5);
        return new Index(
                row.getString(1),
                row.getBoolean(2),
                row.getBoolean(3),
                column == null ? List.of() : List.of(column),
                flaw == null ? null : Flaw.valueOf(flaw),
                row.getString(6),
                row.getString(7));
    }

    private static Index joined(Index first, Index next) {
        return new Index(
                first.name(),
                first.unique(),
                first.primary(),
                Stream.concat(first.columns().stream(), next.columns().stream()).toList(),
                first.flaw() == null ? next.flaw() : first.flaw(),
                first.constraint(),
                first.condition());
    }

    private static Reference reference(ResultSet row, Map<String, ColumnInfo> columns) throws SQLException {
        String name = row.getString(2);
        ColumnInfo from = columns.get(name);
        if (from == null) {
            throw new MappingException(
                    "The column " + name + " of the foreign key " + row.getString(1) + " is hidden from this user",
                    "Grant the user access to the whole table");
        }
        return new Reference(row.getString(1), from, row.getString(3), row.getString(4), row.getString(5));
    }

    private List<TableInfo.Trigger> triggers(List<String> path) throws SQLException {
        return sql.triggers() == null
                ? List.of()
                : query(sql.triggers(), path, row -> new TableInfo.Trigger(row.getString(1), row.getString(2)));
    }

    private static long size(ResultSet row, int column) throws SQLException {
        long size = row.getLong(column);
        return row.wasNull() ? -1 : size;
    }

    private <T> List<T> query(String query, List<String> parameters, RowReader<T> reader) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            for (int index = 0; index < parameters.size(); index++) {
                statement.setString(index + 1, parameters.get(index));
            }
            List<T> results = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
            }
            return results;
        }
    }
}
