/** Runs a graded program in a fresh folder, within limits, and clears up after it. */
@NullMarked
package dev.yendor.grader.run;

import org.jspecify.annotations.NullMarked;
