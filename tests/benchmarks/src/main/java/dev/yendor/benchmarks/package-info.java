/** The benchmark command. Each part has a package below this one, and reports ratios taken within one run. */
@NullMarked
package dev.yendor.benchmarks;

import org.jspecify.annotations.NullMarked;
