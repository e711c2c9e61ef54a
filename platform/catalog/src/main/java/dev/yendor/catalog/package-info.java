/** How {@code GET /v1/games} describes a game. The gateway joins these descriptions without knowing any rule. */
@NullMarked
package dev.yendor.catalog;

import org.jspecify.annotations.NullMarked;
