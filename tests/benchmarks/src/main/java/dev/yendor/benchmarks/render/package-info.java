/** Drawing and encoding 1080p frames on one thread, beside a plain column loop, the JDK's PNG writer and a bare fill. */
@NullMarked
package dev.yendor.benchmarks.render;

import org.jspecify.annotations.NullMarked;
