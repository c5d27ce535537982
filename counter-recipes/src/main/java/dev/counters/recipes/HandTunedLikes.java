package dev.counters.recipes;

import javax.sql.DataSource;

/**
 * The fewest round trips that the database allows: one. It is a common table expression on PostgreSQL, and a compound
 * statement on MariaDB.
 *
 * @param <K> the type of the ids
 */
public final class HandTunedLikes<K> implements Likes<K> {

    private static final String POSTGRESQL = """
            with added as (
              insert into recipe_like (member_id, post_id) values (?, ?) on conflict do nothing returning post_id)
            update recipe_post set like_cnt = like_cnt + 1 where id = (select post_id from added)""";

    private static final String MARIADB = """
            update recipe_post set like_cnt = like_cnt + 1 where id = ?;
            insert into recipe_like (member_id, post_id) values (?, ?);""";

    private final Jdbc jdbc;
    private final Vendor vendor;

    /** Takes a pool of auto-committing connections. */
    public HandTunedLikes(DataSource dataSource) {
        this.jdbc = new Jdbc(dataSource);
        this.vendor = Vendor.of(dataSource);
    }

    @Override
    public boolean like(K member, K post) {
        return vendor == Vendor.POSTGRESQL
                ? jdbc.update(POSTGRESQL, member, post) == 1
                : jdbc.compound(MARIADB, post, member, post);
    }
}
