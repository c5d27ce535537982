-- The tables of the counters library on MariaDB. Only once keys and deferred counts need them.

-- One row for each accepted change set that had a once key. Times are milliseconds since 1970.
create table if not exists counter_once (
    tenant varbinary(512) not null,
    once_key varbinary(1020) not null,
    fingerprint char(64) not null,
    outcomes text not null,
    expires_at bigint not null,
    primary key (tenant, once_key),
    key counter_once_expiry (tenant, expires_at)
) engine = InnoDB;

-- Changes to deferred counts that have not reached their columns yet.
-- The primary key keeps one count's rows together, which makes their sum quick.
-- auto_increment would need a second index, which every write and fold would pay for.
create table if not exists counter_delta (
    id bigint not null default (uuid_short() & 9223372036854775807),
    tenant varbinary(512) not null,
    count_column varbinary(1020) not null,
    row_key varbinary(1020) not null,
    delta bigint not null,
    primary key (tenant, count_column, row_key, id)
) engine = InnoDB;
