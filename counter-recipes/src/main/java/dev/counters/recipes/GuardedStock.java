package dev.counters.recipes;

import javax.sql.DataSource;

/** One auto-committed update that takes an item only if one is left. */
public final class GuardedStock implements Stock {

    private static final String TAKE =
            "update recipe_product set quantity = quantity - 1 where id = ? and quantity >= 1";

    private final Jdbc jdbc;

    /** Takes a pool of auto-committing connections. */
    public GuardedStock(DataSource dataSource) {
        this.jdbc = new Jdbc(dataSource);
    }

    @Override
    public boolean take(long product) {
        return jdbc.update(TAKE, product) == 1;
    }
}
