/** The render service's settings and its two roles: the coordinator, which owns scenes and jobs, and the worker, which draws. */
@NullMarked
package dev.yendor.render.server;

import org.jspecify.annotations.NullMarked;
