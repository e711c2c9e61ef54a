/**
 * The rules of play: a deterministic simulation in fixed ticks, with input in, and state and sound cues out.
 * It draws nothing and has no clock.
 */
@NullMarked
package dev.yendor.render.game;

import org.jspecify.annotations.NullMarked;
