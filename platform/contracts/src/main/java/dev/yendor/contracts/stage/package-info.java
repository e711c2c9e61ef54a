/** How a game shows itself to the renderer, in terms that belong to no game. */
@NullMarked
package dev.yendor.contracts.stage;

import org.jspecify.annotations.NullMarked;
