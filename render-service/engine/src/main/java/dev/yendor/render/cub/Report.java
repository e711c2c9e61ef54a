package dev.yendor.render.cub;

import dev.yendor.contracts.input.Fault;
import java.util.List;

/** The verdict on a scene. Faults are in the order of their places. */
public record Report(boolean valid, Dialect dialect, List<Fault> errors, List<Fault> warnings) {}
