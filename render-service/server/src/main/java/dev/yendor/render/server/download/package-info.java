/** What a job has made, streamed in constant memory: frames, the archive, the manifest and animations. */
@NullMarked
package dev.yendor.render.server.download;

import org.jspecify.annotations.NullMarked;
