package dev.counters.benchmarks.contenders;

import dev.counters.Counters;
import dev.counters.RelationCounter;
import dev.counters.domain.Relation;
import dev.counters.recipes.Social;

/** This library's likes, unlikes and follows, each of which commits by itself. */
final class LibrarySocial<K> implements Social<Object> {

    private final Class<K> id;
    private final RelationCounter<K, K> likes;
    private final RelationCounter<K, K> follows;

    LibrarySocial(Counters counters, Class<K> id) {
        this.id = id;
        this.likes = counters.relation(Relation.likes(id, id));
        this.follows = counters.relation(Relation.follows(id));
    }

    @Override
    public boolean like(Object member, Object post) {
        return likes.add(id.cast(member), id.cast(post)).changed();
    }

    @Override
    public boolean unlike(Object member, Object post) {
        return likes.remove(id.cast(member), id.cast(post)).changed();
    }

    @Override
    public boolean follow(Object follower, Object followee) {
        return follows.add(id.cast(follower), id.cast(followee)).changed();
    }
}
