/** The scenes and textures that a graded program is given. */
@NullMarked
package dev.yendor.grader.scene;

import org.jspecify.annotations.NullMarked;
