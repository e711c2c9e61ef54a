/** A finished frame: a scene and a camera in, the bytes of a picture file out. */
@NullMarked
package dev.yendor.render.frame;

import org.jspecify.annotations.NullMarked;
