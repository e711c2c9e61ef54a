/** The Intcode compiler against the interpreter, and the service against an interpreter in C. */
@NullMarked
package dev.yendor.benchmarks.intcode;

import org.jspecify.annotations.NullMarked;
