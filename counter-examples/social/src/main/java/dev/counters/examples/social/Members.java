package dev.counters.examples.social;

import java.util.List;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface Members extends JpaRepository<Member, UUID> {

    List<Member> findByFeaturedTrueOrderByName();

    @Query("select id from Member where not featured")
    List<UUID> crowd(Limit limit);
}
