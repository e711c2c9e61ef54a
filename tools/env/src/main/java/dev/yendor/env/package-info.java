/** {@code yendor env}: many games in one process, stepped over its standard streams and shown in shared memory. */
@NullMarked
package dev.yendor.env;

import org.jspecify.annotations.NullMarked;
