/** Tells a job's end to the URL that the job named, as the Standard Webhooks specification says. */
@NullMarked
package dev.yendor.render.server.webhook;

import org.jspecify.annotations.NullMarked;
