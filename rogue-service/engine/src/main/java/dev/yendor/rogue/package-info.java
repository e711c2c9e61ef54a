/** Offers the engine's games to the programs that link it. */
@NullMarked
package dev.yendor.rogue;

import org.jspecify.annotations.NullMarked;
