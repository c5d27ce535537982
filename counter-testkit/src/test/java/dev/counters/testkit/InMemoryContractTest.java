package dev.counters.testkit;

class InMemoryContractTest extends CounterPortContract {
    @Override
    protected Store openStore() {
        return new MemoryStore();
    }
}
