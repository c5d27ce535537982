package dev.counters.jdbc.engine;

import dev.counters.domain.Outcome;
import dev.counters.jdbc.internal.dialect.Column;
import dev.counters.jdbc.internal.dialect.JdbcValues;
import dev.counters.jdbc.internal.dialect.Lock;
import dev.counters.jdbc.internal.dialect.SqlBuilder;
import dev.counters.port.Receipt;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The SQL of the current tenant's once keys. */
final class OnceTable {

    static final String NAME = "counter_once";

    private static final Column FINGERPRINT = new Column("fingerprint", "bpchar", Column.Kind.TEXT, 0, 64);
    private static final Column OUTCOMES = new Column("outcomes", "text", Column.Kind.TEXT, 0, Integer.MAX_VALUE);
    private static final Column EXPIRES_AT = OwnTables.number("expires_at");

    private final Session session;
    private final Column tenant;
    private final Column key;
    private final String tenantName;

    OnceTable(Session session) {
        this.session = session;
        this.tenant = session.dialect().exactText("tenant");
        this.key = session.dialect().exactText("once_key");
        this.tenantName = session.store().tenancy().names().current();
    }

    /** Queues a read of what is kept under some keys. */
    void read(Collection<String> keys, Lock lock, Map<String, Receipt> into) throws SQLException {
        SqlBuilder sql = session.sql("select once_key, fingerprint, outcomes from ", byKey());
        ofTenant(sql).in(key, keys).add(session.dialect().locking(lock));
        session.read(
                sql.query(),
                row -> into.put(
                        JdbcValues.toText(row[0]),
                        new Receipt(JdbcValues.toText(row[1]), decode(JdbcValues.toText(row[2])))));
    }

    /** Claims the keys, in order. */
    void insert(Map<String, Receipt> receipts) throws SQLException {
        long expiry = Instant.now().plus(session.store().onceRetention()).toEpochMilli();
        List<List<Object>> rows = new ArrayList<>();
        new TreeMap<>(receipts)
                .forEach((name, receipt) ->
                        rows.add(List.of(tenantName, name, receipt.fingerprint(), encode(receipt.outcomes()), expiry)));
        session.write(session.dialect().insert(NAME, List.of(tenant, key, FINGERPRINT, OUTCOMES, EXPIRES_AT), rows));
    }

    /** Queues the deletion of some expired keys, and returns how many it found. */
    int purge(int limit) throws SQLException {
        long now = System.currentTimeMillis();
        List<String> expired = new ArrayList<>();
        SqlBuilder select = ofTenant(session.sql("select once_key from ", NAME)).add("expires_at <= ");
        session.read(
                select.bind(EXPIRES_AT, now).add(" limit " + limit).query(),
                row -> expired.add(JdbcValues.toText(row[0])));
        session.flush();
        if (!expired.isEmpty()) {
            SqlBuilder delete = ofTenant(session.sql(session.dialect().deleteThrough(NAME, "primary")));
            session.write(delete.in(key, expired)
                    .add(" and expires_at <= ")
                    .bind(EXPIRES_AT, now)
                    .command());
        }
        return expired.size();
    }

    private String byKey() {
        return session.dialect().through(NAME, "primary");
    }

    private SqlBuilder ofTenant(SqlBuilder sql) {
        return sql.add(" where ").equal(tenant, tenantName).add(" and ");
    }

    /** The stored form, which must stay readable: "changed:active:value" for each, such as "1:0:35", with commas. */
    private static String encode(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(outcome -> (outcome.changed() ? "1:" : "0:") + (outcome.active() ? "1:" : "0:") + outcome.value())
                .collect(Collectors.joining(","));
    }

    private static List<Outcome> decode(String text) {
        return Stream.of(text.split(","))
                .map(outcome -> outcome.split(":"))
                .map(parts -> new Outcome(parts[0].equals("1"), parts[1].equals("1"), Long.parseLong(parts[2]), false))
                .toList();
    }
}
