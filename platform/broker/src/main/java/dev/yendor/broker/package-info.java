/** A real Apache Kafka broker, run from its jars. Only the launcher and tests use it. */
@NullMarked
package dev.yendor.broker;

import org.jspecify.annotations.NullMarked;
