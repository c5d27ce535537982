package dev.counters.recipes;

import java.util.concurrent.ThreadLocalRandom;
import javax.sql.DataSource;

/**
 * Adds to one of a post's 100 slot rows, chosen at random, in one round trip. Writers seldom meet, but the post's own
 * column is not kept, so a reader must sum the slots and cannot sort by the count.
 */
public final class SlottedLikes implements Likes<Long> {

    private static final int SLOTS = 100;

    private static final String POSTGRESQL = """
            with added as (
              insert into recipe_like (member_id, post_id) values (?, ?) on conflict do nothing returning post_id)
            insert into recipe_slot (post_id, slot, n) select post_id, ?, 1 from added
            on conflict (post_id, slot) do update set n = recipe_slot.n + 1""";

    private static final String MARIADB = """
            insert into recipe_like (member_id, post_id) values (?, ?);
            insert into recipe_slot (post_id, slot, n) values (?, ?, 1) on duplicate key update n = n + 1;""";

    private final Jdbc jdbc;
    private final Vendor vendor;

    /** Takes a pool of auto-committing connections. */
    public SlottedLikes(DataSource dataSource) {
        this.jdbc = new Jdbc(dataSource);
        this.vendor = Vendor.of(dataSource);
    }

    @Override
    public boolean like(Long member, Long post) {
        int slot = ThreadLocalRandom.current().nextInt(SLOTS);
        return vendor == Vendor.POSTGRESQL
                ? jdbc.update(POSTGRESQL, member, post, slot) == 1
                : jdbc.compound(MARIADB, member, post, post, slot);
    }
}
