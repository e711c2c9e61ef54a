/** Sounds as samples: read from WAV files, or synthesized. Playing them is the front ends' job. */
@NullMarked
package dev.yendor.render.sound;

import org.jspecify.annotations.NullMarked;
