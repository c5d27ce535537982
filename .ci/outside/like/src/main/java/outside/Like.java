package outside;

import dev.counters.Counters;
import dev.counters.domain.Relation;
import dev.counters.jdbc.JdbcCounterPort;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.jdbcx.JdbcDataSource;

/** Likes a post twice, and fails unless its column then says 1. */
public final class Like {
    private static final Relation<Long, Long> LIKES = Relation.likes(Long.class, Long.class);

    public static void main(String[] args) throws SQLException {
        JdbcDataSource dataSource = new JdbcDataSource();
        dataSource.setURL("jdbc:h2:mem:outside");
        try (Connection connection = dataSource.getConnection();
                Statement sql = connection.createStatement()) {
            sql.execute("""
                    create table member (id bigint primary key);
                    create table post (id bigint primary key, like_cnt bigint not null);
                    create table post_like (
                      member_id bigint references member, post_id bigint references post,
                      primary key (member_id, post_id));
                    insert into member values (1);
                    insert into post values (7, 0)""");

            try (JdbcCounterPort port = JdbcCounterPort.builder(dataSource)
                            .relation(LIKES, r -> r.table("post_like")
                                    .actor("member_id", "member")
                                    .target("post_id", "post")
                                    .targetCount("like_cnt"))
                            .build();
                    Counters counters = Counters.on(port)) {
                counters.relation(LIKES).add(1L, 7L);
                counters.relation(LIKES).add(1L, 7L);
            }

            ResultSet post = sql.executeQuery("select like_cnt from post");
            post.next();
            if (post.getLong(1) != 1) {
                throw new AssertionError("The post has " + post.getLong(1) + " likes, not 1.");
            }
            System.out.println("The post has 1 like.");
        }
    }
}
