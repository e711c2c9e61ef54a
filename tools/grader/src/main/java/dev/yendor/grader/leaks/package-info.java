/** Looks for memory that a program loses, with Valgrind. */
@NullMarked
package dev.yendor.grader.leaks;

import org.jspecify.annotations.NullMarked;
