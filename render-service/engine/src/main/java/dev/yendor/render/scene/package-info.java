/** A scene: a {@code .cub} file together with the files that it names, found on disk or in an upload, and decoded. */
@NullMarked
package dev.yendor.render.scene;

import org.jspecify.annotations.NullMarked;
