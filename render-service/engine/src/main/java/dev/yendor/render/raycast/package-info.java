/**
 * Turns a scene and a camera into rows of pixels: one ray for each column, then backdrop, walls and billboards in turn.
 * It knows no file format and no rule of a game.
 */
@NullMarked
package dev.yendor.render.raycast;

import org.jspecify.annotations.NullMarked;
