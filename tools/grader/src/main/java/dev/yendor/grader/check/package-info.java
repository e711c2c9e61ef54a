/** The result of one check, with the evidence for it. */
@NullMarked
package dev.yendor.grader.check;

import org.jspecify.annotations.NullMarked;
