package dev.counters.jdbc.engine;

import dev.counters.domain.MappingException;
import dev.counters.jdbc.spi.ThreadBinding;
import dev.counters.port.CallContext;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the application's tenants.
 *
 * @param given the context that the application gave, or null
 * @param binding asked anew each time, because applications often add a plugin after the port has been built
 */
record Tenancy(@Nullable CallContext given, Supplier<ThreadBinding> binding) {

    /** The context under whose names the library's own rows are stored. */
    CallContext names() {
        return given == null ? CallContext.none() : given;
    }

    /** Whether every tenant that there may be has a name, so that the library's own tables can be used. */
    boolean isKnown() {
        return given != null || binding.get() == ThreadBinding.NONE;
    }

    /** How calls are carried between threads, if they can be. */
    Optional<CallContext> carrier() {
        return isKnown() ? Optional.of(names()) : Optional.empty();
    }

    /** Refuses a feature that stores rows of the library's own, where nothing says whose they would be. */
    void requireKnown(String feature) {
        if (!isKnown()) {
            throw new MappingException(
                    feature + " are stored for each tenant, and the library cannot tell whether there are tenants: the"
                            + " DataSource is not a plain pool, or there is a tenant resolver, a statement inspector or a"
                            + " MyBatis plugin",
                    "Give the port's builder (under Spring, as a bean) a CallContext that names and carries the tenant, or"
                            + " CallContext.none() if nothing depends on the calling thread");
        }
    }
}
