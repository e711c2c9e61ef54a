/** The adventure's solver, generator and judge, and the cost of a stored command. */
@NullMarked
package dev.yendor.benchmarks.games;

import org.jspecify.annotations.NullMarked;
