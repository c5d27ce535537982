package dev.counters.benchmarks.contenders;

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

/** Unlikes and follows in the manner of the MyBatis FOR UPDATE recipe: lock the counted rows, check, and write. */
final class ForUpdateSocial implements Social {

    private final SqlSessionFactory factory;

    ForUpdateSocial(SqlSessionFactory factory) {
        if (!factory.getConfiguration().hasMapper(SocialMapper.class)) {
            factory.getConfiguration().addMapper(SocialMapper.class);
        }
        this.factory = factory;
    }

    @Override
    public boolean unlike(long member, long post) {
        return inTransaction(mapper -> {
            long count = mapper.lockCount(post);
            boolean deleted = mapper.deleteLike(member, post);
            if (deleted) {
                mapper.setCount(post, count - 1);
            }
            return deleted;
        });
    }

    @Override
    public boolean follow(long follower, long followee) {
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

    private boolean inTransaction(Predicate<SocialMapper> work) {
        try (SqlSession session = factory.openSession()) {
            boolean changed = work.test(session.getMapper(SocialMapper.class));
            session.commit(true);
            return changed;
        }
    }

    /** MyBatis 3.6 asks the server about any parameter that names no JDBC type, which costs a round trip. */
    interface SocialMapper {

        @Select("select like_cnt from recipe_post where id = #{post, jdbcType=BIGINT} for update")
        long lockCount(@Param("post") long post);

        @Delete(
                "delete from recipe_like where member_id = #{member, jdbcType=BIGINT} and post_id = #{post, jdbcType=BIGINT}")
        boolean deleteLike(@Param("member") long member, @Param("post") long post);

        @Update("update recipe_post set like_cnt = #{count, jdbcType=BIGINT} where id = #{post, jdbcType=BIGINT}")
        void setCount(@Param("post") long post, @Param("count") long count);

        @Select(
                "select id from recipe_member where id in (#{from, jdbcType=BIGINT}, #{to, jdbcType=BIGINT}) order by id for update")
        List<Long> lockMembers(@Param("from") long from, @Param("to") long to);

        @Select(
                "select id from recipe_follow where follower_id = #{from, jdbcType=BIGINT} and followee_id = #{to, jdbcType=BIGINT}")
        Optional<Long> findFollow(@Param("from") long from, @Param("to") long to);

        @Update("""
                update recipe_member
                set following_cnt = following_cnt + case when id = #{from, jdbcType=BIGINT} then 1 else 0 end,
                    follower_cnt = follower_cnt + case when id = #{to, jdbcType=BIGINT} then 1 else 0 end
                where id in (#{from, jdbcType=BIGINT}, #{to, jdbcType=BIGINT})""")
        void countFollow(@Param("from") long from, @Param("to") long to);

        @Insert(
                "insert into recipe_follow (follower_id, followee_id) values (#{from, jdbcType=BIGINT}, #{to, jdbcType=BIGINT})")
        void insertFollow(@Param("from") long from, @Param("to") long to);
    }
}
