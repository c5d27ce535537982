-- The tables of the counters library on PostgreSQL. Only once keys and deferred counts need them.

-- One row for each accepted change set that had a once key. Times are milliseconds since 1970.
create table if not exists counter_once (
    tenant varchar(128) not null,
    once_key varchar(255) not null,
    fingerprint char(64) not null,
    outcomes text not null,
    expires_at bigint not null,
    primary key (tenant, once_key)
);

create index if not exists counter_once_expiry on counter_once (tenant, expires_at);

-- Changes to deferred counts that have not reached their columns yet.
-- Autovacuum would wait seconds for a lock to shrink this table, and keep the library's own vacuum out meanwhile.
create table if not exists counter_delta (
    id bigint generated always as identity primary key,
    tenant varchar(128) not null,
    count_column varchar(255) not null,
    row_key varchar(255) not null,
    delta bigint not null
) with (vacuum_truncate = false);

create index if not exists counter_delta_row on counter_delta (tenant, count_column, row_key);
