/** What a job is to render: its shots and its output, as the coordinator checks them and the workers read them. */
@NullMarked
package dev.yendor.render.server.plan;

import org.jspecify.annotations.NullMarked;
