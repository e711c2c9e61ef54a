/** Writes pictures as PNG, BMP and JPEG, asking for a band of rows at a time so that no frame is ever whole in memory. */
@NullMarked
package dev.yendor.render.image;

import org.jspecify.annotations.NullMarked;
