package dev.yendor.grader.check;

import java.util.List;
import java.util.Locale;

/**
 * One thing that was checked.
 *
 * @param detail what was seen, naming the fault if there is one
 * @param cause of a failure, in the same words for all checks that fail for one reason
 */
public record Check(Group group, String name, Verdict verdict, String detail, String cause, Evidence evidence) {
    /** Only what the subject states can fail. */
    public enum Verdict {
        PASS,
        /** Something seen where the subject is silent or unclear, or a failure that repeats another. */
        NOTE,
        /** The grader could not see what it looks for, so it neither passes nor blames the program. */
        UNSEEN,
        FAIL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A check that is a cause of its own, if it fails. */
    public Check(Group group, String name, Verdict verdict, String detail, Evidence evidence) {
        this(group, name, verdict, detail, detail, evidence);
    }

    /** A check that fails with each of the faults, or else passes with {@code otherwise}. */
    public static Check of(Group group, String name, List<String> faults, String otherwise, Evidence evidence) {
        return faults.isEmpty()
                ? new Check(group, name, Verdict.PASS, otherwise, evidence)
                : new Check(group, name, Verdict.FAIL, String.join("; ", faults), evidence);
    }

    public boolean failed() {
        return verdict == Verdict.FAIL;
    }

    public Check because(String reason) {
        return new Check(group, name, verdict, detail, reason, evidence);
    }

    /** The same sight, as a note with a remark after it. */
    public Check noted(String remark) {
        return new Check(group, name, Verdict.NOTE, detail + "; " + remark, evidence);
    }
}
