/** Seeded worlds of a wanted difficulty. */
@NullMarked
package dev.yendor.adventure.generator;

import org.jspecify.annotations.NullMarked;
