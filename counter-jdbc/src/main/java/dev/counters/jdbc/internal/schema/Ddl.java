package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Database;
import dev.counters.jdbc.internal.schema.TableInfo.Index;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a database spells its schema: quoted names, and the SQL that a problem offers as its fix, which is never run. */
final class Ddl {
    private final Database database;
    private final boolean mysql;

    Ddl(Database database) {
        this.database = database;
        this.mysql = database == Database.MYSQL || database == Database.MARIADB;
    }

    String quote(String name) {
        String mark = mysql ? "`" : "\"";
        return mark + name.replace(mark, mark + mark) + mark;
    }

    /** An index as a hint names it. Only InnoDB is given hints, so elsewhere tenants' indexes may differ in name. */
    String hintFor(Index index) {
        return mysql ? quote(index.name()) : "";
    }

    /** Whether every index ends, unseen, with the primary key, as InnoDB's do. */
    boolean indexesEndWithPrimaryKey() {
        return mysql;
    }

    String addUniqueKey(TableInfo table, Collection<ColumnInfo> columns) {
        return alter(table) + "add unique (" + list(columns) + ");";
    }

    String drop(TableInfo table, Index index) {
        if (mysql) {
            return alter(table) + (index.primary() ? "drop primary key;" : "drop index " + quote(index.name()) + ";");
        }
        return index.constraint() == null
                ? "drop index " + quote(table.schema()) + "." + quote(index.name()) + ";"
                : alter(table) + "drop constraint " + quote(index.constraint()) + ";";
    }

    String drop(TableInfo table, TableInfo.Trigger trigger) {
        return mysql
                ? "drop trigger " + quote(table.schema()) + "." + quote(trigger.name()) + ";"
                : "drop trigger " + quote(trigger.name()) + " on " + table.quoted() + ";";
    }

    String setDefault(TableInfo table, ColumnInfo column, String value) {
        return alter(table) + "alter column " + column.quoted() + " set default " + value + ";";
    }

    /** Gives a column the type and the collation of another. */
    String retypeLike(TableInfo table, ColumnInfo column, ColumnType type) {
        String collation = type.collation();
        boolean collates = collation != null && database != Database.H2 && !collation.equals("citext");
        return retype(
                table, column, type.declared() + (collates ? " collate " + quote(String.valueOf(collation)) : ""));
    }

    String retype(TableInfo table, ColumnInfo column, String type) {
        if (!mysql) {
            return alter(table) + "alter column " + column.quoted() + " set data type " + type + ";";
        }
        String defaultSql = column.defaultSql();
        boolean keepsDefault = defaultSql != null && defaultSql.matches("-?[0-9.]+");
        return alter(table) + "modify " + column.quoted() + " " + type + (column.nullable() ? "" : " not null")
                + (keepsDefault ? " default " + defaultSql : "") + ";";
    }

    /** Deletes all but the oldest row of each key, or all but the oldest that is switched on. */
    String removeDuplicates(TableInfo table, Collection<ColumnInfo> key, List<Link.State> states) {
        List<ColumnInfo> own = table.primaryKey().isEmpty()
                ? table.columns().stream().filter(ColumnInfo::identity).limit(1).toList()
                : table.primaryKey();
        if (!own.isEmpty()) {
            return removeDuplicates(table, key, states, list(own));
        }
        return switch (database) {
            case POSTGRESQL -> removeDuplicates(table, key, states, "tableoid, ctid");
            case H2 -> removeDuplicates(table, key, states, "_ROWID_");
            case MYSQL, MARIADB ->
                alter(table) + "add column duplicate_no bigint not null auto_increment unique;\n"
                        + removeDuplicates(table, key, states, "duplicate_no") + "\n"
                        + alter(table) + "drop column duplicate_no;";
        };
    }

    private static String removeDuplicates(
            TableInfo table, Collection<ColumnInfo> key, List<Link.State> states, String rowId) {
        String[] ids = rowId.split(", ", -1);
        String aliased = IntStream.range(0, ids.length)
                .mapToObj(i -> ids[i] + " as row_" + i)
                .collect(Collectors.joining(", "));
        String aliases =
                IntStream.range(0, ids.length).mapToObj(i -> "row_" + i).collect(Collectors.joining(", "));
        String onFirst = states.stream()
                .map(state -> "case when " + isOn(state) + " then 0 else 1 end, ")
                .sorted()
                .collect(Collectors.joining());
        String complete =
                key.stream().map(column -> column.quoted() + " is not null").collect(Collectors.joining(" and "));
        return "delete from " + table.quoted() + " where (" + rowId + ") in (select " + aliases + " from (\n"
                + "  select " + aliased + ", row_number() over (partition by " + list(key) + " order by " + onFirst
                + rowId + ") as nth\n"
                + "  from " + table.quoted() + " where " + complete + ") numbered where nth > 1);";
    }

    private static String isOn(Link.State state) {
        Object on = state.on().value();
        if (on == null) {
            return state.column().name() + " is null";
        }
        boolean bare = on instanceof Number || on instanceof Boolean;
        return state.column().name() + " = " + (bare ? on : "'" + on.toString().replace("'", "''") + "'");
    }

    private static String alter(TableInfo table) {
        return "alter table " + table.quoted() + " ";
    }

    private static String list(Collection<ColumnInfo> columns) {
        return columns.stream().map(ColumnInfo::quoted).collect(Collectors.joining(", "));
    }
}
