/** The coordinator: it keeps the scheduler's state in the database, sends chunks to Kafka, and records what the workers report. */
@NullMarked
package dev.yendor.render.server.farm;

import org.jspecify.annotations.NullMarked;
