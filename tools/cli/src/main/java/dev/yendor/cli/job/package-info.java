/** The commands that use the render farm: {@code render}, {@code jobs} and {@code dead-letters}. */
@NullMarked
package dev.yendor.cli.job;

import org.jspecify.annotations.NullMarked;
