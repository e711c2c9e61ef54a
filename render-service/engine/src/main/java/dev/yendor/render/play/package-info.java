/** Joins a game to its pictures. The window and the socket are thin shells around this. */
@NullMarked
package dev.yendor.render.play;

import org.jspecify.annotations.NullMarked;
