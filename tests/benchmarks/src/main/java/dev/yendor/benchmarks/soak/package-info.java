/** The whole stack under a long mixed load, and then under far more than it can serve. */
@NullMarked
package dev.yendor.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
