/**
 * The Intcode machine. {@code Stepper} states the rules; {@code Interpreter} and the compiled {@code Region}s run the
 * common cases faster, and leave every other case to it.
 */
@NullMarked
package dev.yendor.intcode.vm;

import org.jspecify.annotations.NullMarked;
