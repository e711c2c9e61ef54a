/** Sets up Reactive Messaging for the services that consume a topic as a group. */
@NullMarked
package dev.yendor.channels;

import org.jspecify.annotations.NullMarked;
