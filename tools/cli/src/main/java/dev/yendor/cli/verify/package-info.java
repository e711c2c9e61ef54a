/** {@code yendor verify}: checks a contest's bundle against the engines, with no server. */
@NullMarked
package dev.yendor.cli.verify;

import org.jspecify.annotations.NullMarked;
