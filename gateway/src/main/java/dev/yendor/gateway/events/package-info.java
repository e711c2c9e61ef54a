/** {@code /v1/events}: Kafka's event topics as server-sent event streams, each for one owner. */
@NullMarked
package dev.yendor.gateway.events;

import org.jspecify.annotations.NullMarked;
