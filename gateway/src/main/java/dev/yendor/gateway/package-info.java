/** The gateway: the one process that clients reach. It knows no game's rules, and has no database. */
@NullMarked
package dev.yendor.gateway;

import org.jspecify.annotations.NullMarked;
