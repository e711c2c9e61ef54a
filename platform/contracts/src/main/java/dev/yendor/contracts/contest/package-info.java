/** What the contest service tells the gateway about entries' keys, and asks of the services that have games. */
@NullMarked
package dev.yendor.contracts.contest;

import org.jspecify.annotations.NullMarked;
