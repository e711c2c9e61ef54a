/** The {@code intcode} commands, which need no server. */
@NullMarked
package dev.yendor.cli.intcode;

import org.jspecify.annotations.NullMarked;
