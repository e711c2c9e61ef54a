/** Squares and the moves between them, which all three games share. */
@NullMarked
package dev.yendor.rogue.grid;

import org.jspecify.annotations.NullMarked;
