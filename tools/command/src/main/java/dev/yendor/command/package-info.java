/** What every tool does alike: how a failure becomes a message and an exit status, and how a file is written. */
@NullMarked
package dev.yendor.command;

import org.jspecify.annotations.NullMarked;
