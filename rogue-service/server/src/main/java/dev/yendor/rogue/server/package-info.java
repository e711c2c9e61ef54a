/** The routes under {@code /v1/rogue}: stored games of the amulet, quest and walker modes. */
@NullMarked
package dev.yendor.rogue.server;

import org.jspecify.annotations.NullMarked;
