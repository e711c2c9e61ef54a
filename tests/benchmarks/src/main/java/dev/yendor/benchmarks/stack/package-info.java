/** Measurements of the running product, through its gateway. Each part starts and stops stacks of its own. */
@NullMarked
package dev.yendor.benchmarks.stack;

import org.jspecify.annotations.NullMarked;
