/**
 * The {@code .cub} text format: its dialects, its map, and every fault a file can have.
 * Nothing here opens a texture.
 */
@NullMarked
package dev.yendor.render.cub;

import org.jspecify.annotations.NullMarked;
