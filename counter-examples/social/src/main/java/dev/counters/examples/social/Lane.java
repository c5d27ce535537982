package dev.counters.examples.social;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** One contender's progress in a race, noted at every hundredth of the way. */
final class Lane {

    private final String name;
    private final long post;
    private final int goal;
    private final long start = System.nanoTime();
    private final AtomicInteger likes = new AtomicInteger();
    private final List<Point> points = new CopyOnWriteArrayList<>(List.of(new Point(0, 0)));

    Lane(String name, long post, int goal) {
        this.name = name;
        this.post = post;
        this.goal = goal;
    }

    /** Notes that one more like was committed, and returns how many have been. */
    int committed() {
        int done = likes.incrementAndGet();
        if (done == goal || done % Math.max(1, goal / 100) == 0) {
            points.add(new Point((System.nanoTime() - start) / 1e9, done));
        }
        return done;
    }

    String name() {
        return name;
    }

    long post() {
        return post;
    }

    List<Point> progress() {
        return points.stream().sorted(Comparator.comparingInt(Point::likes)).toList();
    }

    record Point(double seconds, int likes) {}
}
