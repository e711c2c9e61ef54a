package dev.yendor.render.cub;

/** A valid {@code .cub} file. It is all that planning a shot or playing a game needs; drawing also needs textures. */
public record Level(Dialect dialect, Header header, Grid grid, Camera start) {}
