/** A private X server, and as much of its protocol as it takes to watch a window and press its keys. */
@NullMarked
package dev.yendor.grader.x11;

import org.jspecify.annotations.NullMarked;
