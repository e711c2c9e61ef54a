package dev.yendor.intcode.vm;

/** An instruction that could not run, and why. */
public record Trap(long address, String message) {}
