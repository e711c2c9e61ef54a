/** The adventure's rules: a world, the state of play in it, and the commands that change that state. */
@NullMarked
package dev.yendor.adventure.world;

import org.jspecify.annotations.NullMarked;
