package dev.counters.benchmarks.contenders;

import java.util.List;

/** A way to count. The first four are this library. */
public enum Contender {
    JDBC("Counters, JDBC"),
    JPA("Counters, JPA"),
    MYBATIS("Counters, MyBatis"),
    STARTER("Counters, starter"),
    JPA_INCREMENT("JPA increment"),
    JPA_PESSIMISTIC("JPA pessimistic"),
    JPA_OPTIMISTIC("JPA optimistic"),
    MYBATIS_FOR_UPDATE("MyBatis FOR UPDATE"),
    REDISSON_LOCK("Redisson lock"),
    HAND_TUNED("Hand-tuned JDBC"),
    SLOTTED("Slotted counter"),
    LIMIT("The limit");

    /** This library's interfaces. */
    public static final List<Contender> LIBRARY = List.of(JDBC, JPA, MYBATIS, STARTER);

    /** What applications write today. */
    public static final List<Contender> RECIPES =
            List.of(JPA_INCREMENT, JPA_PESSIMISTIC, JPA_OPTIMISTIC, MYBATIS_FOR_UPDATE, REDISSON_LOCK);

    private final String label;

    Contender(String label) {
        this.label = label;
    }

    /** Its name in tables. */
    public String label() {
        return label;
    }

    /** Whether it is this library. */
    public boolean isLibrary() {
        return LIBRARY.contains(this);
    }
}
