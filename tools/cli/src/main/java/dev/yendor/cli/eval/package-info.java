/** {@code yendor eval}: its options, and the API client that it hands to {@code tools/eval}. */
@NullMarked
package dev.yendor.cli.eval;

import org.jspecify.annotations.NullMarked;
