/** Plays a contest with language models, through Yendor's public routes, and goes on with a run that was stopped. */
@NullMarked
package dev.yendor.eval;

import org.jspecify.annotations.NullMarked;
