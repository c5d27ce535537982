/** The Spring Boot starter: declare one mapping bean, and inject {@link dev.counters.Counters}. */
@NullMarked
package dev.counters.spring;

import org.jspecify.annotations.NullMarked;
