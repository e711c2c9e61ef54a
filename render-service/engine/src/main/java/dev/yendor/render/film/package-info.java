/** Films a stage: builds a scene for it, and times a camera's walk and the props that come and go. It knows no game. */
@NullMarked
package dev.yendor.render.film;

import org.jspecify.annotations.NullMarked;
