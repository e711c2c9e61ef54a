/** Records that cannot be processed: setting them aside as dead letters, and listing and retrying those. */
@NullMarked
package dev.yendor.render.server.letters;

import org.jspecify.annotations.NullMarked;
