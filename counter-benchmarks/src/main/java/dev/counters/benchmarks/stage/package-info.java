/** Where contenders run: a seeded database, the likes that they are asked for, and the check of what they stored. */
@NullMarked
package dev.counters.benchmarks.stage;

import org.jspecify.annotations.NullMarked;
