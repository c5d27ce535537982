package dev.counters.benchmarks.stage;

import dev.counters.benchmarks.contenders.Application;
import dev.counters.devservers.DevDatabase;
import dev.counters.devservers.DevServer;
import dev.counters.recipes.Ids;
import dev.counters.recipes.Jdbc;
import dev.counters.recipes.Schema;
import java.sql.DatabaseMetaData;

/** A database of its own with members and posts, and the contenders connected to it. Closing it drops the database. */
public final class Stage implements AutoCloseable {

    /** How many posts there are. */
    public static final int POSTS = 20_000;

    /** The first members, whose likes are there before a workload starts. */
    public static final int EARLY_MEMBERS = 50_000;

    /** The other members, whose likes are timed. */
    public static final int LATE_MEMBERS = 250_000;

    /** How many likes a workload starts with, unless it says otherwise. */
    public static final int USUAL_LIKES = 100_000;

    private final DevDatabase database;
    private final Application application;
    private final Schema schema;

    /** Makes the database, with no likes yet. */
    public Stage(DevServer server, Ids<?> ids) {
        database = server.newDatabase();
        application = new Application(database.url(), ids);
        schema = Schema.create(application.pool(), ids, EARLY_MEMBERS + LATE_MEMBERS, POSTS);
    }

    /** The database. */
    public DevDatabase database() {
        return database;
    }

    /** The contenders. */
    public Application application() {
        return application;
    }

    /** The tables. */
    public Schema schema() {
        return schema;
    }

    /** Plain SQL. */
    public Jdbc jdbc() {
        return new Jdbc(application.pool());
    }

    /** Replaces all likes with this many, spread evenly over the posts. */
    public Stage seed(int likes) {
        schema.seedLikes(likes, EARLY_MEMBERS);
        return this;
    }

    /** How many posts have a count that differs from their rows, by one {@code GROUP BY}. */
    public long driftedPosts() {
        return jdbc().number("""
                select count(*) from recipe_post p
                left join (select post_id, count(*) as n from recipe_like group by post_id) l on l.post_id = p.id
                where p.like_cnt <> coalesce(l.n, 0)""");
    }

    /** The server's name and version. */
    public String serverVersion() {
        return jdbc().call(connection -> {
            DatabaseMetaData server = connection.getMetaData();
            return server.getDatabaseProductName() + " "
                    + server.getDatabaseProductVersion().split("[- ]")[0];
        });
    }

    @Override
    public void close() {
        application.close();
        database.close();
    }
}
