package dev.counters.jdbc.engine;

import dev.counters.domain.MappingException;
import dev.counters.domain.MappingException.Problem;
import dev.counters.domain.UnavailableException;
import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.internal.dialect.Dialect;
import dev.counters.jdbc.internal.dialect.Dialects;
import dev.counters.jdbc.internal.schema.Layout;
import dev.counters.jdbc.internal.schema.SchemaCheck;
import dev.counters.jdbc.mapping.Mapping;
import dev.counters.jdbc.mapping.PortSettings;
import dev.counters.jdbc.spi.RunnerSource;
import dev.counters.jdbc.spi.SqlRunner;
import dev.counters.port.CallContext;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Learns the database, checks the mapping against it, and looks for the library's own tables. */
final class Startup {

    private interface Inspection<T> {
        T of(Connection connection) throws SQLException;
    }

    private Startup() {}

    static Store check(Mapping mapping, PortSettings settings, RunnerSource source, Tenancy tenancy) {
        CallContext tenants = tenancy.names();
        // With no tenant yet, whatever this thread is in has to do.
        List<String> names = tenants.all().isEmpty() ? List.of(tenants.current()) : List.copyOf(tenants.all());
        Database database = inspect(source, tenants, names.get(0), Database::of);
        Dialect dialect = inspect(source, tenants, names.get(0), connection -> Dialects.of(database, connection));

        Map<String, Layout> layouts = new LinkedHashMap<>();
        OwnTables tables = new OwnTables(database, dialect, tenancy);
        for (String name : names) {
            inspect(source, tenants, name, connection -> {
                // Tenants that share a schema need only one check of it.
                String schema = connection.getMetaData().getURL() + " " + connection.getCatalog() + " "
                        + connection.getSchema();
                if (!layouts.containsKey(schema)) {
                    Layout layout = resolve(connection, database, mapping, name);
                    requireAlike(layouts.values(), layout, names.get(0), name);
                    layouts.put(schema, layout);
                }
                tables.inspect(connection, settings.createTables());
                return tables;
            });
        }

        Plans plans = new Plans(layouts.values().iterator().next(), dialect, tenancy.isKnown());
        if (plans.anyDeferred()) {
            tenancy.requireKnown("Deferred counts");
            if (!tables.hasDeltas()) {
                throw tables.missing("Deferred counts", DeltaTable.NAME);
            }
        }
        return new Store(dialect, plans, tenancy, tables, settings.onceRetention(), new Flood());
    }

    private static Layout resolve(Connection connection, Database database, Mapping mapping, String tenant)
            throws SQLException {
        try {
            return SchemaCheck.resolve(connection, database, mapping);
        } catch (MappingException e) {
            throw tenant.isEmpty()
                    ? e
                    : new MappingException(e.problems().stream()
                            .map(problem ->
                                    new Problem("Tenant " + tenant + ": " + problem.description(), problem.fix()))
                            .toList());
        }
    }

    /** One set of statements serves every tenant. */
    private static void requireAlike(Collection<Layout> earlier, Layout layout, String first, String tenant) {
        if (!earlier.stream().allMatch(layout::equals)) {
            throw new MappingException(
                    "The mapped tables of the tenants " + first + " and " + tenant
                            + " differ in their columns, keys or indexes",
                    "Bring both to the same migration, or build a port for each");
        }
    }

    private static <T> T inspect(RunnerSource source, CallContext tenants, String tenant, Inspection<T> inspection) {
        return tenants.call(tenant, () -> {
            try (SqlRunner runner = source.open()) {
                return inspection.of(runner.connection());
            } catch (SQLException e) {
                throw new UnavailableException("The database's schema could not be checked: " + e.getMessage(), e);
            }
        });
    }
}
