/** Plans of where the camera is in each frame of a job. Any frame can be had without making those before it. */
@NullMarked
package dev.yendor.render.shot;

import org.jspecify.annotations.NullMarked;
