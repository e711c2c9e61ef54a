/** What the services publish on Kafka for each other and for clients. */
@NullMarked
package dev.yendor.contracts.event;

import org.jspecify.annotations.NullMarked;
