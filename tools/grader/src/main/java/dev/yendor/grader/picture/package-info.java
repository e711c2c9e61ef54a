/** Checks what a program draws, by measures that do not depend on its field of view, wall height or shading. */
@NullMarked
package dev.yendor.grader.picture;

import org.jspecify.annotations.NullMarked;
