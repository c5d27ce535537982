-- The tables of the counters library on H2. Only once keys and deferred counts need them.

-- One row for each accepted change set that had a once key. Times are milliseconds since 1970.
create table if not exists counter_once (
    tenant varchar_casesensitive(256) not null,
    once_key varchar_casesensitive(510) not null,
    fingerprint char(64) not null,
    outcomes varchar(30000) not null,
    expires_at bigint not null,
    primary key (tenant, once_key)
);

create index if not exists counter_once_expiry on counter_once (tenant, expires_at);

-- Changes to deferred counts that have not reached their columns yet.
create table if not exists counter_delta (
    id bigint generated always as identity primary key,
    tenant varchar_casesensitive(256) not null,
    count_column varchar_casesensitive(800) not null,
    row_key varchar_casesensitive(510) not null,
    delta bigint not null
);

create index if not exists counter_delta_row on counter_delta (tenant, count_column, row_key);
