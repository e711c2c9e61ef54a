/** The worker: it takes chunks from Kafka, draws them into the frame store, and reports. It has no database. */
@NullMarked
package dev.yendor.render.server.worker;

import org.jspecify.annotations.NullMarked;
