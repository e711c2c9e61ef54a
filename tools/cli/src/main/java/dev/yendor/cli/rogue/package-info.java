/** {@code yendor amulet}, {@code quest} and {@code walk}, with no server. */
@NullMarked
package dev.yendor.cli.rogue;

import org.jspecify.annotations.NullMarked;
