package dev.counters.devservers;

import org.jspecify.annotations.Nullable;

/** Where a server listens, and its process if it is embedded. */
record Endpoint(ServerUrl url, @Nullable ServerProcess process) {}
