/**
 * Intcode as text that people write and read. Whatever the disassembler writes, the assembler turns back into the
 * same program.
 */
@NullMarked
package dev.yendor.intcode.assembly;

import org.jspecify.annotations.NullMarked;
