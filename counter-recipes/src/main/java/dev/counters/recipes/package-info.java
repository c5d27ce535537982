/** How applications count likes and stock without this library, each way written as well as it allows. */
@NullMarked
package dev.counters.recipes;

import org.jspecify.annotations.NullMarked;
