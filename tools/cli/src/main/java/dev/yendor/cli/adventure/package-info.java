/** {@code yendor adventure}: judge, play, solve and generate, with no server. */
@NullMarked
package dev.yendor.cli.adventure;

import org.jspecify.annotations.NullMarked;
