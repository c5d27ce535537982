/** The MyBatis adapter: counters as mapped statements, with both cache levels kept true. */
@NullMarked
package dev.counters.mybatis;

import org.jspecify.annotations.NullMarked;
