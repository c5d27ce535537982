/** How counters lie in an application's tables, as the application declares it. Nothing here has seen the database. */
@NullMarked
package dev.counters.jdbc.mapping;

import org.jspecify.annotations.NullMarked;
