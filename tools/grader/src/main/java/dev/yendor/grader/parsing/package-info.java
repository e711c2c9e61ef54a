/** Checks which scenes a program accepts, and how it refuses the others. */
@NullMarked
package dev.yendor.grader.parsing;

import org.jspecify.annotations.NullMarked;
