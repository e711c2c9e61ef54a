/** Joins finished frames into a GIF or an APNG, holding one frame at a time. */
@NullMarked
package dev.yendor.render.animation;

import org.jspecify.annotations.NullMarked;
