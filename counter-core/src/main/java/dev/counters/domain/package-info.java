/** What is counted, the changes to it, and their outcomes. Nothing here knows of storage. */
@NullMarked
package dev.counters.domain;

import org.jspecify.annotations.NullMarked;
