package dev.counters.jdbc.mapping;

import dev.counters.port.CallContext;
import java.time.Duration;
import java.util.Objects;

/**
 * What the builders of all SQL ports share.
 *
 * @param <B> the builder's own type
 */
public abstract class PortBuilder<B extends PortBuilder<B>> {
    private Strategy strategy;
    private PortSettings settings = new PortSettings(null, false, PortSettings.DEFAULT_ONCE_RETENTION);

    /** With the adapter's default strategy. */
    protected PortBuilder(Strategy defaultStrategy) {
        this.strategy = defaultStrategy;
    }

    /** Sets the strategy of every mapping that names none, whether it was added before this call or after. */
    public B strategy(Strategy strategy) {
        this.strategy = Objects.requireNonNull(strategy, "strategy");
        return self();
    }

    /**
     * Says what is bound to a caller's thread, such as a tenant or a routing key, so that calls can share a commit.
     * {@link CallContext#none()} says that nothing is.
     */
    public B callContext(CallContext callContext) {
        Objects.requireNonNull(callContext, "callContext");
        settings = new PortSettings(callContext, settings.createTables(), settings.onceRetention());
        return self();
    }

    /** Creates the tables for once keys and deferred counts if they are missing. */
    public B createTables() {
        settings = new PortSettings(settings.callContext(), true, settings.onceRetention());
        return self();
    }

    /** Sets how long a once key is kept: seven days by default. A repeat after that is applied again. */
    public B onceRetention(Duration retention) {
        Objects.requireNonNull(retention, "retention");
        settings = new PortSettings(settings.callContext(), settings.createTables(), retention);
        return self();
    }

    /** The strategy of a mapping that names none. */
    protected final Strategy strategy() {
        return strategy;
    }

    /** The settings so far. */
    protected final PortSettings settings() {
        return settings;
    }

    /** This builder, as its own type. */
    @SuppressWarnings("unchecked")
    protected final B self() {
        return (B) this;
    }
}
