/** What a turn-based game must say about itself to be stored, served and played in a terminal. */
@NullMarked
package dev.yendor.contracts.game;

import org.jspecify.annotations.NullMarked;
