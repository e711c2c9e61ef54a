package dev.yendor.intcode.scaffold;

/** A place in the view, counted from 0 with {@code x} growing right and {@code y} down. */
public record Cell(int x, int y) {}
