package dev.counters.jdbc.engine;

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
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.port.CallContext;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Learns the database, checks the mapping against it, and looks for the library's own tables. */
final class Startup {

    private interface Inspection<T> {
        T of(Connection connection) throws SQLException;
    }

    private record Checked(Database database, Dialect dialect, Layout layout) {}

    private Startup() {}

    static Store check(Mapping mapping, PortSettings settings, RunnerSource source, ThreadBinding binding) {
        CallContext given = settings.callContext();
        CallContext tenants = given == null ? CallContext.none() : given;
        // With no tenant yet, whatever this thread is in has to do.
        List<String> names = tenants.all().isEmpty() ? List.of(tenants.current()) : List.copyOf(tenants.all());

        Checked checked = inspect(source, tenants, names.get(0), connection -> {
            Database database = Database.of(connection);
            return new Checked(database, Dialects.of(connection), SchemaCheck.resolve(connection, database, mapping));
        });
        OwnTables tables = new OwnTables(checked.database(), checked.dialect());
        for (String name : names) {
            inspect(source, tenants, name, connection -> {
                tables.inspect(connection, settings.createTables());
                return tables;
            });
        }

        Dialect dialect = checked.dialect();
        Store store = new Store(
                dialect,
                new Plans(checked.layout(), dialect),
                given == null && binding != ThreadBinding.NONE ? null : tenants,
                tables,
                settings.onceRetention());
        if (store.plans().anyDeferred() && !store.hasDeltas()) {
            throw store.tenantsUnnamed()
                    ? Preparation.unnamedTenants("Deferred counts")
                    : tables.missing("Deferred counts", DeltaTable.NAME);
        }
        return store;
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
