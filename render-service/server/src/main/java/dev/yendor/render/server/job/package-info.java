/** The jobs API: submitting, listing and controlling jobs, and making a replay of each won game that asks for one. */
@NullMarked
package dev.yendor.render.server.job;

import org.jspecify.annotations.NullMarked;
