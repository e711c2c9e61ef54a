/** Runs the whole platform on one machine: Kafka and each service as a process of its own, watched by a supervisor. */
@NullMarked
package dev.yendor.launcher;

import org.jspecify.annotations.NullMarked;
