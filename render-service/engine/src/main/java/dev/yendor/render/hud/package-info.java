/** What is laid over the scene: weapon, life bar, counters, messages and minimap. */
@NullMarked
package dev.yendor.render.hud;

import org.jspecify.annotations.NullMarked;
