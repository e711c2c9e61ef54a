package dev.yendor.intcode.vm;

/** What happens when a result does not fit in 64 bits. */
public enum Overflow {
    WRAP,
    FAULT
}
