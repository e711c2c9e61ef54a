/** A finished run's figures, as JSON and as one HTML file. */
@NullMarked
package dev.yendor.eval.report;

import org.jspecify.annotations.NullMarked;
