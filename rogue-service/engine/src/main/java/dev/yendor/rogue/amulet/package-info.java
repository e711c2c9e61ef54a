/** The amulet game: one open level, and one thing to reach. */
@NullMarked
package dev.yendor.rogue.amulet;

import org.jspecify.annotations.NullMarked;
