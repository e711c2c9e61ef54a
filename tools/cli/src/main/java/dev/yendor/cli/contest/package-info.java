/** {@code yendor contest}: an organiser's commands. */
@NullMarked
package dev.yendor.cli.contest;

import org.jspecify.annotations.NullMarked;
