/** Checks how a program's window answers keys, being hidden, and being closed. */
@NullMarked
package dev.yendor.grader.window;

import org.jspecify.annotations.NullMarked;
