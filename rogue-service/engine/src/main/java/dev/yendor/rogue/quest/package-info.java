/** The quest: a seeded dungeon of several levels, with stairs and a field of view. */
@NullMarked
package dev.yendor.rogue.quest;

import org.jspecify.annotations.NullMarked;
