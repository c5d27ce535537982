package dev.counters.recipes;

import java.util.Optional;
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
public final class ForUpdateLikes<K> implements Likes<K> {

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
        try (SqlSession session = factory.openSession()) {
            LikeMapper mapper = session.getMapper(LikeMapper.class);
            long count = mapper.lockCount(post);
            boolean isNew = mapper.find(member, post).isEmpty();
            if (isNew) {
                mapper.setCount(post, count + 1);
                mapper.insert(member, post);
            }
            session.commit(true);
            return isNew;
        }
    }

    interface LikeMapper {

        /** MyBatis 3.6 asks the server about any parameter that names no JDBC type, which costs a round trip. */
        String AS_IT_IS = ", jdbcType=OTHER, typeHandler=org.apache.ibatis.type.ObjectTypeHandler}";

        String MEMBER = "#{member" + AS_IT_IS;
        String POST = "#{post" + AS_IT_IS;

        @Select("select like_cnt from recipe_post where id = " + POST + " for update")
        long lockCount(@Param("post") Object post);

        @Select("select id from recipe_like where member_id = " + MEMBER + " and post_id = " + POST)
        Optional<Long> find(@Param("member") Object member, @Param("post") Object post);

        @Update("update recipe_post set like_cnt = #{count, jdbcType=BIGINT} where id = " + POST)
        void setCount(@Param("post") Object post, @Param("count") long count);

        @Insert("insert into recipe_like (member_id, post_id) values (" + MEMBER + ", " + POST + ")")
        void insert(@Param("member") Object member, @Param("post") Object post);
    }
}
