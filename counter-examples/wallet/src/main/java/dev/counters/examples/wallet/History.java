package dev.counters.examples.wallet;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** The application's own table, which the library knows nothing of. */
@Mapper
interface History {

    @Insert("insert into wallet_history (wallet_id, points, balance) values (#{wallet}, #{points}, #{balance})")
    void insert(long wallet, long points, long balance);

    @Select(
            "select points, balance, booked_at from wallet_history where wallet_id = #{wallet} order by id desc limit 50")
    List<Line> latest(long wallet);

    record Line(long points, long balance, Instant bookedAt) {}
}
