/**
 * Live play over a WebSocket. The client asks for each frame by sending input, so the server has no loop of its own:
 * a slow client gets fewer frames, and an idle one none.
 */
@NullMarked
package dev.yendor.render.server.play;

import org.jspecify.annotations.NullMarked;
