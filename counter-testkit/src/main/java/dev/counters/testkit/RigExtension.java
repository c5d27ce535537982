package dev.counters.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counters.port.Deadline;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives the tests of a contract class one rig, and checks for leaked connections and for deadlocks. */
final class RigExtension implements BeforeAllCallback, ParameterResolver, AfterEachCallback, AfterAllCallback {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(RigExtension.class);

    @Override
    public void beforeAll(ExtensionContext context) {
        if (context.getRequiredTestInstance() instanceof CounterPortContract contract) {
            context.getStore(NAMESPACE).put(Rig.class, new Rig(contract));
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Rig.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return rig(context);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Store store = rig(context).store;
        // A library thread may answer its callers just before it gives its connection back.
        Deadline patience = Deadline.after(Duration.ofSeconds(10));
        int inUse;
        while ((inUse = store.connectionsInUse()) > 0 && !patience.passed()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        assertThat(inUse).as("leaked connections").isZero();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        Rig rig = context.getStore(NAMESPACE).remove(Rig.class, Rig.class);
        if (rig != null) {
            rig.close();
            assertThat(rig.store.deadlocks() - rig.earlierDeadlocks)
                    .as("deadlocks in the server's statistics")
                    .isZero();
        }
    }

    private static Rig rig(ExtensionContext context) {
        return Objects.requireNonNull(context.getStore(NAMESPACE).get(Rig.class, Rig.class));
    }
}
