/** The art that Yendor paints for itself, the same on every JDK: surfaces, skies, things, creatures and letters. */
@NullMarked
package dev.yendor.render.art;

import org.jspecify.annotations.NullMarked;
