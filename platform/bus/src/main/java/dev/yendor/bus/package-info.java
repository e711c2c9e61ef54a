/** The project's topics, and the one place that connects to Kafka outside Reactive Messaging. */
@NullMarked
package dev.yendor.bus;

import org.jspecify.annotations.NullMarked;
