package dev.counters.benchmarks.stage;

import java.util.ArrayList;
import java.util.List;

/** JVMs that work beside this one. They move from database to database, because warming one takes minutes. */
public final class Peers implements AutoCloseable {

    /** As much as this JVM is run with, so that no contender is short of memory there. */
    private static final String HEAP = "-Xms1g";

    private final List<OtherJvm> started = new ArrayList<>();

    /** So many JVMs on the stage's database. Those that are not running yet are started. */
    public List<OtherJvm> on(Stage stage, int count) {
        while (started.size() < count) {
            started.add(new OtherJvm(HEAP));
        }
        List<OtherJvm> jvms = List.copyOf(started.subList(0, count));
        jvms.forEach(jvm -> jvm.connect(stage));
        return jvms;
    }

    @Override
    public void close() {
        started.forEach(OtherJvm::close);
    }
}
