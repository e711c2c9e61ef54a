/** The adventure as a playable {@code Game}: its text view, its judge and its stage. */
@NullMarked
package dev.yendor.adventure;

import org.jspecify.annotations.NullMarked;
