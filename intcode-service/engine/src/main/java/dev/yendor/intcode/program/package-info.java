/**
 * What an Intcode program is: its text, its instructions, and where control can flow in it.
 * Nothing here runs one.
 */
@NullMarked
package dev.yendor.intcode.program;

import org.jspecify.annotations.NullMarked;
