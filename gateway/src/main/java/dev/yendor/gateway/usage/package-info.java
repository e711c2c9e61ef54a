/** Each owner's usage, joined from all the services. */
@NullMarked
package dev.yendor.gateway.usage;

import org.jspecify.annotations.NullMarked;
