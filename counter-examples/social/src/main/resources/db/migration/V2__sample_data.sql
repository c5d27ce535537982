insert into member (id, name, featured) values
    ('00000000-0000-0000-0000-000000000001', 'Badger', true),
    ('00000000-0000-0000-0000-000000000002', 'Heron', true),
    ('00000000-0000-0000-0000-000000000003', 'Otter', true);

insert into post (author_id, text) values
    ('00000000-0000-0000-0000-000000000001', 'Open this page in a second window as someone else, and watch the counts move.'),
    ('00000000-0000-0000-0000-000000000003', 'A follow moves two counts in one transaction: my followers, and your following.'),
    ('00000000-0000-0000-0000-000000000002', 'Click the heart as fast as you can. The count always equals the rows behind it.');

insert into member (name) select 'Fan ' || n from generate_series(1, 10000) n;
analyze member;
