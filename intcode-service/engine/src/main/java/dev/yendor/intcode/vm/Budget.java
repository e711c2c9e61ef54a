package dev.yendor.intcode.vm;

/** How many more instructions a machine may run, and how many more values it may put out. */
public record Budget(long steps, int outputs) {
    public static final Budget DEFAULT = new Budget(1_000_000_000L, 4_000_000);

    public Budget {
        if (steps < 0 || outputs < 0) {
            throw new IllegalArgumentException("a budget cannot be negative");
        }
    }

    public Budget withSteps(long newSteps) {
        return new Budget(newSteps, outputs);
    }

    /** What is left after a run. */
    public Budget minus(Run run) {
        return new Budget(steps - run.steps(), outputs - run.output().length);
    }
}
