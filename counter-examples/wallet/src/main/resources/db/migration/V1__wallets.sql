create table wallet (
    id     bigint generated always as identity primary key,
    owner  text   not null,
    points bigint not null default 0
);

create table wallet_history (
    id        bigint generated always as identity primary key,
    wallet_id bigint      not null references wallet,
    points    bigint      not null,
    balance   bigint      not null,
    booked_at timestamptz not null default now()
);
create index on wallet_history (wallet_id, id);

insert into wallet (owner) values ('first'), ('second');
