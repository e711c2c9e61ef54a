/** Which chunk is rendered when, as a pure state machine: no clock, database or Kafka. Also the messages it exchanges with workers. */
@NullMarked
package dev.yendor.render.server.schedule;

import org.jspecify.annotations.NullMarked;
