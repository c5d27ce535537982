package dev.counters.redis;

import dev.counters.port.Batch;
import dev.counters.port.CounterPort;
import dev.counters.port.Result;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Function;

/** Puts a test's code between the Redis locks and the write that they guard. */
final class WatchedPort {

    private WatchedPort() {}

    static CounterPort of(CounterPort port, Function<Batch, List<Result>> write) {
        return (CounterPort) Proxy.newProxyInstance(
                WatchedPort.class.getClassLoader(), new Class<?>[] {CounterPort.class}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals("write")
                                ? write.apply((Batch) arguments[0])
                                : method.invoke(port, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    static CounterPort before(CounterPort port, Runnable action) {
        return of(port, batch -> {
            action.run();
            return port.write(batch);
        });
    }
}
