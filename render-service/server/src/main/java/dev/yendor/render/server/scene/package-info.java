/** Scenes: taking uploads apart, storing them under their content's hash, and drawing single frames and maps of them. */
@NullMarked
package dev.yendor.render.server.scene;

import org.jspecify.annotations.NullMarked;
