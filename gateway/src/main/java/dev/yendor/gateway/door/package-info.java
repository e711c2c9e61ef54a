/** Who may come in: keys and sessions, the Host and Origin checks, and the rate limit. */
@NullMarked
package dev.yendor.gateway.door;

import org.jspecify.annotations.NullMarked;
