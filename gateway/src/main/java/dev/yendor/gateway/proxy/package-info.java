/** Streams requests to the services and their replies back, and counts the traffic. */
@NullMarked
package dev.yendor.gateway.proxy;

import org.jspecify.annotations.NullMarked;
