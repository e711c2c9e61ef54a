package dev.yendor.grader.check;

import java.util.List;
import java.util.Locale;

/**
 * One thing that was checked.
 *
 * @param detail what was seen, naming the fault if there is one
 */
public record Check(Group group, String name, Verdict verdict, String detail, Evidence evidence) {

    /** A note is something seen where the subject is unclear, and fails nobody. */
    public enum Verdict {
        PASS,
        NOTE,
        FAIL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A check that fails with each of the faults, or else passes with {@code otherwise}. */
    public static Check of(Group group, String name, List<String> faults, String otherwise, Evidence evidence) {
        return faults.isEmpty()
                ? new Check(group, name, Verdict.PASS, otherwise, evidence)
                : new Check(group, name, Verdict.FAIL, String.join("; ", faults), evidence);
    }

    public boolean passed() {
        return verdict != Verdict.FAIL;
    }
}
