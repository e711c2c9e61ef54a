package dev.yendor.intcode.vm;

/** Why a machine stopped. After any but {@link #HALTED} and {@link #FAULT} it may go on. */
public enum Status {
    HALTED("halted"),
    NEEDS_INPUT("needsInput"),
    STEP_LIMIT("stepLimit"),
    MEMORY_LIMIT("memoryLimit"),
    OUTPUT_LIMIT("outputLimit"),
    FAULT("fault"),
    BREAKPOINT("breakpoint"),
    WATCH("watch");

    private final String label;

    Status(String label) {
        this.label = label;
    }

    /** The name that users see. */
    @Override
    public String toString() {
        return label;
    }
}
