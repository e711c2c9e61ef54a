/** How every reader takes text in and reports what is wrong with it. */
@NullMarked
package dev.yendor.contracts.input;

import org.jspecify.annotations.NullMarked;
