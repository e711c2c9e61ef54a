/** A grading as text, as JSON and as a page. */
@NullMarked
package dev.yendor.grader.report;

import org.jspecify.annotations.NullMarked;
