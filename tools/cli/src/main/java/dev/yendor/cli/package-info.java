/**
 * The {@code yendor} command's entry point, and what all its subcommands share.
 * Each subject's subcommands have a package below this one.
 */
@NullMarked
package dev.yendor.cli;

import org.jspecify.annotations.NullMarked;
