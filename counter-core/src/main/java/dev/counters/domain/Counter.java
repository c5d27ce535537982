package dev.counters.domain;

/** The declaration of something that is counted. Equal declarations name the same counter. */
public sealed interface Counter permits Relation, Amount {

    /** The name in errors, logs and metrics. It is also part of what a once key remembers, so keep it stable. */
    String name();
}
