create table member (
    id bigint primary key
);

create table post (
    id         bigint primary key,
    like_count bigint not null default 0
);

create table post_like (
    member_id bigint not null references member,
    post_id   bigint not null references post,
    primary key (post_id, member_id)
);

insert into member select generate_series(1, 5000);
insert into post (id) values (1), (2);
