/** The offline commands for {@code .cub} scenes: check them, save a frame, or play them in a window. */
@NullMarked
package dev.yendor.cli.scene;

import org.jspecify.annotations.NullMarked;
