/** Grades somebody's cub3D program: its parsing, its picture and its window. */
@NullMarked
package dev.yendor.grader;

import org.jspecify.annotations.NullMarked;
