-- The tables of the counters library on MySQL. Only once keys and deferred counts need them.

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
create table if not exists counter_delta (
    id bigint not null auto_increment,
    tenant varbinary(512) not null,
    count_column varbinary(1020) not null,
    row_key varbinary(1020) not null,
    delta bigint not null,
    primary key (tenant, count_column, row_key, id),
    key counter_delta_id (id)
) engine = InnoDB;
