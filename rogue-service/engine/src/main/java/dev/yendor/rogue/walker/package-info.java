/** The walker: free movement over, and beyond, a map that the user draws. */
@NullMarked
package dev.yendor.rogue.walker;

import org.jspecify.annotations.NullMarked;
