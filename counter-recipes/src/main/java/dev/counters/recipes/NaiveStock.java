package dev.counters.recipes;

import javax.sql.DataSource;

/** Reads the stock, checks it and writes one less. Concurrent calls overwrite each other, so <strong>it oversells</strong>. */
public final class NaiveStock implements Stock {

    private final Jdbc jdbc;

    /** Takes a pool of auto-committing connections. */
    public NaiveStock(DataSource dataSource) {
        this.jdbc = new Jdbc(dataSource);
    }

    @Override
    public boolean take(long product) {
        long left = jdbc.number("select quantity from recipe_product where id = ?", product);
        if (left == 0) {
            return false;
        }
        jdbc.update("update recipe_product set quantity = ? where id = ?", left - 1, product);
        return true;
    }
}
