/** The routes under {@code /v1/adventure}: stored games, and the judge, solver and generator, which store nothing. */
@NullMarked
package dev.yendor.adventure.server;

import org.jspecify.annotations.NullMarked;
