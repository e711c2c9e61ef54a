/** Runs the whole platform on one machine: Kafka and each service as a process of its own, watched by a supervisor. */
@NullMarked
package dev.yendor.cli.launch;

import org.jspecify.annotations.NullMarked;
