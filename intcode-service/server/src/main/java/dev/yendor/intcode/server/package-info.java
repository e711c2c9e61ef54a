/**
 * Intcode over HTTP: runs, stored machines, scaffolds and assembly.
 * It adds limits, storage and metrics to the engine, and no rule of its own.
 */
@NullMarked
package dev.yendor.intcode.server;

import org.jspecify.annotations.NullMarked;
