package dev.counters.recipes;

import java.util.ArrayDeque;
import java.util.Deque;
import javax.sql.DataSource;

/**
 * The tables that every recipe and the library work on, with foreign keys and a unique key on each pair. Members and
 * posts are numbered from 1, and there is one product. Closing it drops the tables that it made, and no others.
 */
public final class Schema implements AutoCloseable {

    /** The id of the only product. */
    public static final long PRODUCT = 1;

    private final Jdbc jdbc;
    private final Vendor vendor;
    private final Ids<?> ids;
    private final int posts;
    private final Deque<String> made = new ArrayDeque<>();

    private Schema(DataSource dataSource, Ids<?> ids, int posts) {
        this.jdbc = new Jdbc(dataSource);
        this.vendor = Vendor.of(dataSource);
        this.ids = ids;
        this.posts = posts;
    }

    /** Makes the tables with numeric ids. It fails, and leaves nothing behind, if one of them exists. */
    public static Schema create(DataSource dataSource, int members, int posts) {
        return create(dataSource, Ids.LONGS, members, posts);
    }

    /** Makes the tables. It fails, and leaves nothing behind, if one of them exists. */
    public static Schema create(DataSource dataSource, Ids<?> ids, int members, int posts) {
        Schema schema = new Schema(dataSource, ids, posts);
        try {
            schema.createTables(members);
            return schema;
        } catch (RuntimeException e) {
            schema.close();
            throw e;
        }
    }

    private void createTables(int members) {
        String id = ids.columnType() + " not null";
        String count = "bigint not null default 0";
        createTable(
                "recipe_member",
                "id %s primary key, following_cnt %2$s, follower_cnt %2$s, version %2$s".formatted(id, count));
        createTable("recipe_post", "id %s primary key, like_cnt %2$s, version %2$s".formatted(id, count));
        createTable("recipe_product", "id bigint primary key, quantity " + count);
        createTable(
                "recipe_slot", "post_id %s, slot int not null, n %s, primary key (post_id, slot)".formatted(id, count));
        createTable("recipe_follow", """
                id %s, follower_id %2$s, followee_id %2$s, unique (follower_id, followee_id),
                foreign key (follower_id) references recipe_member (id),
                foreign key (followee_id) references recipe_member (id)""".formatted(vendor.generatedKey(), id));
        String rows = "insert into %s (id) select %s from %s order by 1";
        jdbc.execute(
                rows.formatted("recipe_member", id("n + 1"), vendor.numbers(members)),
                rows.formatted("recipe_post", id("n + 1"), vendor.numbers(posts)),
                "insert into recipe_product (id) values (" + PRODUCT + ")",
                vendor.analyze("recipe_member"),
                vendor.analyze("recipe_post"));
        createLikes();
        constrainLikes();
    }

    /** Removes every like, and sets the posts' counts to 0. */
    public void clearLikes() {
        jdbc.execute(
                "truncate table recipe_like",
                "delete from recipe_slot",
                "update recipe_post set like_cnt = 0 where like_cnt <> 0");
    }

    /**
     * Replaces all likes with {@code rows} of them, dealt to the posts in turn from the first {@code likers} members,
     * and sets the counts to match. The keys are added afterwards, which is many times as fast as checking each row.
     */
    public void seedLikes(long rows, int likers) {
        jdbc.execute("drop table recipe_like", "delete from recipe_slot");
        made.remove("recipe_like");
        createLikes();
        String member = "mod(%s + mod(n, %d) * 7, %d) + 1".formatted(vendor.quotient("n", posts), posts, likers);
        jdbc.execute("insert into recipe_like (member_id, post_id) select %s, %s from %s"
                .formatted(id(member), id("mod(n, " + posts + ") + 1"), vendor.numbers(rows)));
        constrainLikes();
        jdbc.execute(
                vendor.analyze("recipe_like"),
                "update recipe_post set like_cnt = (select count(*) from recipe_like where post_id = recipe_post.id)",
                vendor.analyze("recipe_post"));
    }

    /** Brings the planner's statistics on the likes up to date, as a server does by itself now and then. */
    public void analyzeLikes() {
        jdbc.execute(vendor.analyze("recipe_like"));
    }

    /** A post's stored count: its own column, and its slots. */
    public long storedLikes(long post) {
        return jdbc.number("select like_cnt from recipe_post where id = ?", ids.of(post))
                + jdbc.number("select sum(n) from recipe_slot where post_id = ?", ids.of(post));
    }

    /** How many like rows a post has. */
    public long likeRows(long post) {
        return jdbc.number("select count(*) from recipe_like where post_id = ?", ids.of(post));
    }

    /** What is left of the product. */
    public long stock() {
        return jdbc.number("select quantity from recipe_product where id = ?", PRODUCT);
    }

    /** Sets what is left of the product. */
    public void stock(long quantity) {
        jdbc.update("update recipe_product set quantity = ? where id = ?", quantity, PRODUCT);
    }

    /** The one number that a query returns. */
    public long query(String sql) {
        return jdbc.number(sql);
    }

    @Override
    public void close() {
        while (!made.isEmpty()) {
            jdbc.execute("drop table " + made.pop());
        }
    }

    private void createLikes() {
        String id = ids.columnType() + " not null";
        createTable("recipe_like", "id %s, member_id %2$s, post_id %2$s".formatted(vendor.generatedKey(), id));
    }

    private void constrainLikes() {
        String keys = """
                alter table recipe_like add unique (member_id, post_id),
                  add foreign key (member_id) references recipe_member (id),
                  add foreign key (post_id) references recipe_post (id)""";
        if (vendor == Vendor.POSTGRESQL) {
            jdbc.execute("create index on recipe_like (post_id, id)", keys);
        } else {
            // With the checks on, InnoDB would copy the table to add a foreign key.
            jdbc.execute(
                    "set foreign_key_checks = 0", keys + ", add index (post_id, id)", "set foreign_key_checks = 1");
        }
    }

    private void createTable(String name, String columns) {
        jdbc.execute("create table " + name + " (" + columns + ")");
        made.push(name);
    }

    private String id(String number) {
        return ids.inSql().apply(number);
    }
}
