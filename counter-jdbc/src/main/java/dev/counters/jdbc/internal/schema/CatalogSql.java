package dev.counters.jdbc.internal.schema;

import dev.counters.jdbc.internal.dialect.Database;
import org.jspecify.annotations.Nullable;

/**
 * How one database's catalogue is asked about a table. Each query has the same result columns on every database. Those
 * after {@code tables} take a schema and a table name.
 *
 * @param tables the tables with a name, in any case: schema, name, and why it is unfit or null
 * @param inDefaultSchema the condition that limits {@code tables} to those that an unqualified name reaches
 * @param schemaName the expression for a table's schema in {@code tables}
 * @param columns name, type, declared type, length, precision, scale, nullable, default, numbered, read-only, changed on
 *     update, and what makes its text equal if that is not plain comparison
 * @param indexes for each indexed column in order: index, unique, primary, column or null for an expression, its
 *     {@link TableInfo.Flaw} or null, its constraint or null, its condition or null
 * @param foreignKeys for each referring column: constraint, column, and the schema, table and column referred to
 * @param triggers name and body; null for H2, whose triggers are Java classes
 */
record CatalogSql(
        String tables,
        String inDefaultSchema,
        String schemaName,
        String columns,
        String indexes,
        String foreignKeys,
        @Nullable String triggers) {
    static final String VIEW = "VIEW";
    static final String UNLOGGED = "UNLOGGED";

    private static final CatalogSql POSTGRESQL = new CatalogSql(
            """
            select n.nspname, c.relname,
                   case when c.relkind not in ('r', 'p') then 'VIEW' when c.relpersistence = 'u' then 'UNLOGGED' end
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where c.relkind in ('r', 'p', 'v', 'm', 'f') and lower(c.relname::text collate "default") = lower(?)""", "pg_table_is_visible(c.oid)", "n.nspname::text collate \"default\"", """
            select c.column_name, format_type(t.oid, -1), format_type(t.oid, a.atttypmod),
                   c.character_maximum_length, c.numeric_precision, c.numeric_scale,
                   c.is_nullable = 'YES', c.column_default, c.is_identity = 'YES',
                   c.is_generated = 'ALWAYS' or c.identity_generation = 'ALWAYS', false,
                   case when t.typname = 'citext' then 'citext' when not o.collisdeterministic then o.collname end
            from information_schema.columns c
            join pg_attribute a on a.attrelid = format('%I.%I', c.table_schema, c.table_name)::regclass
                 and a.attnum = c.ordinal_position
            join pg_type t on t.typname = c.udt_name and t.typnamespace = quote_ident(c.udt_schema)::regnamespace
            left join pg_collation o on o.oid = a.attcollation
            where c.table_schema = ? and c.table_name = ? order by c.ordinal_position""", """
            select x.relname, i.indisunique or i.indisexclusion, i.indisprimary, a.attname,
                   case when not i.indisvalid then 'INVALID'
                        when i.indisexclusion then 'EXCLUSION'
                        when i.indpred is not null then 'PARTIAL'
                        when not i.indimmediate then 'DEFERRABLE' end,
                   k.conname, pg_get_expr(i.indpred, i.indrelid)
            from pg_index i join pg_class x on x.oid = i.indexrelid
            cross join unnest(i.indkey::int2[]) with ordinality p(attnum, place)
            left join pg_attribute a on a.attrelid = i.indrelid and a.attnum = p.attnum
            left join pg_constraint k
                 on k.conindid = i.indexrelid and k.conrelid = i.indrelid and k.contype in ('p', 'u', 'x')
            where i.indrelid = format('%I.%I', ?::text, ?::text)::regclass and p.place <= i.indnkeyatts
            order by x.relname, p.place""", """
            select k.conname, a.attname, n.nspname, t.relname, r.attname
            from pg_constraint k cross join unnest(k.conkey, k.confkey) p(own, referred)
            join pg_attribute a on a.attrelid = k.conrelid and a.attnum = p.own
            join pg_attribute r on r.attrelid = k.confrelid and r.attnum = p.referred
            join pg_class t on t.oid = k.confrelid join pg_namespace n on n.oid = t.relnamespace
            where k.contype = 'f' and k.conparentid = 0 and k.conrelid = format('%I.%I', ?::text, ?::text)::regclass
            order by k.conname""", """
            select t.tgname, p.prosrc from pg_trigger t join pg_proc p on p.oid = t.tgfoid
            where not t.tgisinternal and t.tgenabled in ('O', 'A')
              and t.tgrelid = format('%I.%I', ?::text, ?::text)::regclass""");

    private static final CatalogSql MYSQL =
            new CatalogSql("""
            select table_schema, table_name,
                   case when table_type like '%VIEW' then 'VIEW' when engine <> 'InnoDB' then engine end
            from information_schema.tables where lower(table_name) = lower(?)""", "table_schema = database()", "table_schema", """
            select column_name, data_type, column_type, character_maximum_length, numeric_precision, numeric_scale,
                   is_nullable = 'YES', column_default, extra like '%auto_increment%',
                   extra like '%VIRTUAL GENERATED%' or extra like '%STORED GENERATED%', extra like '%on update%',
                   collation_name
            from information_schema.columns where table_schema = ? and table_name = ? order by ordinal_position""", """
            select index_name, non_unique = 0, index_name = 'PRIMARY', column_name,
                   case when sub_part is not null then 'PREFIX'
                        when index_type = 'HASH' then 'HASH' end,
                   null, null
            from information_schema.statistics where table_schema = ? and table_name = ?
            order by index_name, seq_in_index""", """
            select constraint_name, column_name, referenced_table_schema, referenced_table_name, referenced_column_name
            from information_schema.key_column_usage
            where table_schema = ? and table_name = ? and referenced_table_name is not null order by constraint_name""", """
            select trigger_name, action_statement from information_schema.triggers
            where event_object_schema = ? and event_object_table = ? and action_statement is not null""");

    // In upper case, which every setting of H2's identifier case accepts.
    private static final CatalogSql H2 =
            new CatalogSql("""
            SELECT TABLE_SCHEMA, TABLE_NAME, CASE WHEN TABLE_TYPE = 'VIEW' THEN 'VIEW' END
            FROM INFORMATION_SCHEMA.TABLES WHERE LOWER(TABLE_NAME) = LOWER(?)""", "TABLE_SCHEMA = CURRENT_SCHEMA", "TABLE_SCHEMA", """
            SELECT COLUMN_NAME, DATA_TYPE, DATA_TYPE_SQL(TABLE_SCHEMA, TABLE_NAME, 'TABLE', DTD_IDENTIFIER),
                   CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, NUMERIC_SCALE,
                   IS_NULLABLE = 'YES', COLUMN_DEFAULT, IS_IDENTITY = 'YES',
                   IS_GENERATED = 'ALWAYS' OR IDENTITY_GENERATION = 'ALWAYS', COLUMN_ON_UPDATE IS NOT NULL,
                   CASE WHEN UPPER(DATA_TYPE) = 'VARCHAR_IGNORECASE' THEN 'IGNORECASE' END
            FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? ORDER BY ORDINAL_POSITION""", """
            SELECT I.INDEX_NAME, I.INDEX_TYPE_NAME IN ('PRIMARY KEY', 'UNIQUE INDEX'), I.INDEX_TYPE_NAME = 'PRIMARY KEY',
                   C.COLUMN_NAME, NULL,
                   (SELECT MIN(K.CONSTRAINT_NAME) FROM INFORMATION_SCHEMA.TABLE_CONSTRAINTS K
                    WHERE K.TABLE_SCHEMA = I.TABLE_SCHEMA AND K.TABLE_NAME = I.TABLE_NAME
                      AND K.INDEX_NAME = I.INDEX_NAME AND K.CONSTRAINT_TYPE IN ('PRIMARY KEY', 'UNIQUE')),
                   NULL
            FROM INFORMATION_SCHEMA.INDEXES I JOIN INFORMATION_SCHEMA.INDEX_COLUMNS C
                 ON C.TABLE_SCHEMA = I.TABLE_SCHEMA AND C.TABLE_NAME = I.TABLE_NAME AND C.INDEX_NAME = I.INDEX_NAME
            WHERE I.TABLE_SCHEMA = ? AND I.TABLE_NAME = ? ORDER BY I.INDEX_NAME, C.ORDINAL_POSITION""", """
            SELECT K.CONSTRAINT_NAME, K.COLUMN_NAME, U.TABLE_SCHEMA, U.TABLE_NAME, U.COLUMN_NAME
            FROM INFORMATION_SCHEMA.KEY_COLUMN_USAGE K
            JOIN INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS R
                 ON R.CONSTRAINT_SCHEMA = K.CONSTRAINT_SCHEMA AND R.CONSTRAINT_NAME = K.CONSTRAINT_NAME
            JOIN INFORMATION_SCHEMA.KEY_COLUMN_USAGE U
                 ON U.CONSTRAINT_SCHEMA = R.UNIQUE_CONSTRAINT_SCHEMA AND U.CONSTRAINT_NAME = R.UNIQUE_CONSTRAINT_NAME
                 AND U.ORDINAL_POSITION = K.POSITION_IN_UNIQUE_CONSTRAINT
            WHERE K.TABLE_SCHEMA = ? AND K.TABLE_NAME = ? ORDER BY K.CONSTRAINT_NAME""", null);

    static CatalogSql of(Database database) {
        return switch (database) {
            case POSTGRESQL -> POSTGRESQL;
            case MYSQL, MARIADB -> MYSQL;
            case H2 -> H2;
        };
    }
}
