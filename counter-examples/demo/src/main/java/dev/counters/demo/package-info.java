/** This library beside the usual recipes, on a real database. */
@NullMarked
package dev.counters.demo;

import org.jspecify.annotations.NullMarked;
