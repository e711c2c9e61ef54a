/** The command line's way to a gateway: finding or starting one, and calling it. */
@NullMarked
package dev.yendor.cli.client;

import org.jspecify.annotations.NullMarked;
