package com.example.mvstore;

import dev.counters.testkit.CounterPortContract;
import dev.counters.testkit.Store;

class MvStorePortTest extends CounterPortContract {
    @Override
    protected Store openStore() {
        return new MvTestStore();
    }
}
