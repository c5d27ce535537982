package dev.counters.jdbc.engine;

import dev.counters.port.CallContext;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Two tenants, kept in a thread-local as applications keep them. */
class Tenants implements CallContext {

    private final ThreadLocal<String> current = ThreadLocal.withInitial(() -> "");

    @Override
    public String current() {
        return current.get();
    }

    @Override
    public <T> T call(String name, Supplier<T> work) {
        String before = current.get();
        current.set(name);
        try {
            return work.get();
        } finally {
            current.set(before);
        }
    }

    @Override
    public Collection<String> all() {
        return List.of("acme", "ACME");
    }
}
