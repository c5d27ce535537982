package dev.counters.port;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** The one context of an application that has no tenants. */
enum NoCallContext implements CallContext {
    INSTANCE;

    @Override
    public String current() {
        return "";
    }

    @Override
    public <T> T call(String name, Supplier<T> work) {
        return work.get();
    }

    @Override
    public Collection<String> all() {
        return List.of("");
    }
}
