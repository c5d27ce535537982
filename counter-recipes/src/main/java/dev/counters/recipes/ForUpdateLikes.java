package dev.counters.recipes;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;

/**
 * MyBatis: a locking select, a check for a duplicate, an update and an insert.
 *
 * @param <K> the type of the ids
 */
public final class ForUpdateLikes<K> implements Social<K> {

    private final SqlSessionFactory factory;

    /** Adds its mapper to the factory, unless it is there. */
    public ForUpdateLikes(SqlSessionFactory factory) {
        if (!factory.getConfiguration().hasMapper(LikeMapper.class)) {
            factory.getConfiguration().addMapper(LikeMapper.class);
        }
        this.factory = factory;
    }

    @Override
    public boolean like(K member, K post) {
        return inTransaction(mapper -> {
            long count = mapper.lockCount(post);
            boolean isNew = mapper.find(member, post).isEmpty();
            if (isNew) {
                mapper.setCount(post, count + 1);
                mapper.insert(member, post);
            }
            return isNew;
        });
    }

    @Override
    public boolean unlike(K member, K post) {
        return inTransaction(mapper -> {
            long count = mapper.lockCount(post);
            boolean deleted = mapper.delete(member, post);
            if (deleted) {
                mapper.setCount(post, count - 1);
            }
            return deleted;
        });
    }

    @Override
    public boolean follow(K follower, K followee) {
        return inTransaction(mapper -> {
            mapper.lockMembers(follower, followee);
            boolean isNew = mapper.findFollow(follower, followee).isEmpty();
            if (isNew) {
                mapper.countFollow(follower, followee);
                mapper.insertFollow(follower, followee);
            }
            return isNew;
        });
    }

    private boolean inTransaction(Predicate<LikeMapper> work) {
        try (SqlSession session = factory.openSession()) {
            boolean changed = work.test(session.getMapper(LikeMapper.class));
            session.commit(true);
            return changed;
        }
    }

    interface LikeMapper {

        /** MyBatis 3.6 asks the server about any parameter that names no JDBC type, which costs a round trip. */
        String AS_IT_IS = ", jdbcType=OTHER, typeHandler=org.apache.ibatis.type.ObjectTypeHandler}";

        String MEMBER = "#{member" + AS_IT_IS;
        String POST = "#{post" + AS_IT_IS;
        String FROM = "#{from" + AS_IT_IS;
        String TO = "#{to" + AS_IT_IS;
        String BOTH = "id in (" + FROM + ", " + TO + ")";

        @Select("select like_cnt from recipe_post where id = " + POST + " for update")
        long lockCount(@Param("post") Object post);

        @Select("select id from recipe_like where member_id = " + MEMBER + " and post_id = " + POST)
        Optional<Long> find(@Param("member") Object member, @Param("post") Object post);

        @Update("update recipe_post set like_cnt = #{count, jdbcType=BIGINT} where id = " + POST)
        void setCount(@Param("post") Object post, @Param("count") long count);

        @Insert("insert into recipe_like (member_id, post_id) values (" + MEMBER + ", " + POST + ")")
        void insert(@Param("member") Object member, @Param("post") Object post);

        @Delete("delete from recipe_like where member_id = " + MEMBER + " and post_id = " + POST)
        boolean delete(@Param("member") Object member, @Param("post") Object post);

        @Select("select follower_cnt from recipe_member where " + BOTH + " order by id for update")
        List<Long> lockMembers(@Param("from") Object from, @Param("to") Object to);

        @Select("select id from recipe_follow where follower_id = " + FROM + " and followee_id = " + TO)
        Optional<Long> findFollow(@Param("from") Object from, @Param("to") Object to);

        @Update({
            "update recipe_member",
            "set following_cnt = following_cnt + case when id = " + FROM + " then 1 else 0 end,",
            "follower_cnt = follower_cnt + case when id = " + TO + " then 1 else 0 end",
            "where " + BOTH
        })
        void countFollow(@Param("from") Object from, @Param("to") Object to);

        @Insert("insert into recipe_follow (follower_id, followee_id) values (" + FROM + ", " + TO + ")")
        void insertFollow(@Param("from") Object from, @Param("to") Object to);
    }
}
