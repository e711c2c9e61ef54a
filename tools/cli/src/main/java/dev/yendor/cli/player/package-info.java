/** Where a terminal game's commands come from and its boards go: a person's terminal, or a pipe. */
@NullMarked
package dev.yendor.cli.player;

import org.jspecify.annotations.NullMarked;
