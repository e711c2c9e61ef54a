/** The address at which clients reach the gateway, which behind a proxy is not its own. */
@NullMarked
package dev.yendor.gateway.address;

import org.jspecify.annotations.NullMarked;
