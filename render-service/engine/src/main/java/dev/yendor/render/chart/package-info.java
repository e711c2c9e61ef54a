/** Flat drawing: a map from above, with a camera's route or as a small inset. */
@NullMarked
package dev.yendor.render.chart;

import org.jspecify.annotations.NullMarked;
