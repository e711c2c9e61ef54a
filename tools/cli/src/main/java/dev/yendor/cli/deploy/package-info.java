/** The commands that a deployment runs beside the services: making its secrets, and trying it once it is up. */
@NullMarked
package dev.yendor.cli.deploy;

import org.jspecify.annotations.NullMarked;
