/** The JPA adapter: counters mapped onto Hibernate entities. */
@NullMarked
package dev.counters.jpa;

import org.jspecify.annotations.NullMarked;
