/** The headline numbers of the whole platform, gathered from its services. */
@NullMarked
package dev.yendor.gateway.stats;

import org.jspecify.annotations.NullMarked;
