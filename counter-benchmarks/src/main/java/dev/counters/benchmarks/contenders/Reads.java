package dev.counters.benchmarks.contenders;

import dev.counters.RelationCounter;
import dev.counters.domain.Page;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** What a feed reads. */
public interface Reads {

    /** Each post's count. */
    Map<Long, Long> counts(List<Long> posts);

    /** Those of the posts that the member likes. */
    Set<Long> among(long member, List<Long> posts);

    /** Finds a page of a post's likers, newest first, and returns what reads that page again. The first is 1. */
    Supplier<List<Long>> page(long post, int number, int size);

    /** The library's reads. */
    static Reads of(RelationCounter<Long, Long> likes) {
        return new Reads() {
            @Override
            public Map<Long, Long> counts(List<Long> posts) {
                return likes.counts(posts);
            }

            @Override
            public Set<Long> among(long member, List<Long> posts) {
                return likes.among(member, posts);
            }

            @Override
            public Supplier<List<Long>> page(long post, int number, int size) {
                Page page = number == 1 ? Page.first(size) : Page.after(cursorAfter(post, (number - 1) * size), size);
                return () -> likes.actors(post, page).ids();
            }

            private String cursorAfter(long post, int skipped) {
                Page next = likes.actors(post, Page.first(skipped)).next().orElseThrow();
                return Objects.requireNonNull(next.cursor());
            }
        };
    }
}
