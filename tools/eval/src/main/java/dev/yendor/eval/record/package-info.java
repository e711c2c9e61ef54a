/** The folder of a run: its settings, and a line for every call that was paid for. */
@NullMarked
package dev.yendor.eval.record;

import org.jspecify.annotations.NullMarked;
