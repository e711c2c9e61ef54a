package dev.yendor.grader.report;

import dev.yendor.grader.check.Check;
import dev.yendor.render.cub.Dialect;
import java.util.List;

/** All the checks of one program. */
public record Grading(String program, Dialect dialect, List<Check> checks) {

    public boolean passed() {
        return checks.stream().allMatch(Check::passed);
    }

    public String summary() {
        return count(Check.Verdict.PASS) + " passed, " + count(Check.Verdict.FAIL) + " failed, "
                + count(Check.Verdict.NOTE) + " noted, in the " + dialect + " dialect";
    }

    private long count(Check.Verdict verdict) {
        return checks.stream().filter(check -> check.verdict() == verdict).count();
    }
}
