/**
 * The vacuum robot on its scaffold: reading the camera's view, finding routines that visit every cell, proving them by
 * simulation, and talking to the robot's program.
 */
@NullMarked
package dev.yendor.intcode.scaffold;

import org.jspecify.annotations.NullMarked;
