/** Makes scenes from a seed: mazes, rooms and caves, dressed in built-in textures. */
@NullMarked
package dev.yendor.render.generate;

import org.jspecify.annotations.NullMarked;
