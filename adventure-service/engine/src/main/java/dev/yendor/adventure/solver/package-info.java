/** Shortest wins, and proofs that there is none. */
@NullMarked
package dev.yendor.adventure.solver;

import org.jspecify.annotations.NullMarked;
