package dev.yendor.grader.report;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.scene.SceneWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that was found of one program.
 *
 * @param style how its scenes were written; null if it accepted none
 * @param obstacle why it could not be graded at all
 */
public record Grading(
        String program,
        @Nullable SceneWriter style,
        List<Check> checks,
        @Nullable Obstacle obstacle) {
    /** @param words what the program printed */
    public record Obstacle(String reason, String words) {}

    /** The checks that fail for one reason. */
    public record Cause(String cause, List<Check> checks) {
        List<String> names() {
            return checks.stream()
                    .map(check -> check.group() + " " + check.name())
                    .toList();
        }
    }

    /** The verdict on the whole program. Its ordinal is the command's exit status. */
    public enum Outcome {
        PASSED,
        FAILED,
        COULD_NOT_GRADE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** A program passes only if all was seen. */
    public Outcome outcome() {
        if (count(Check.Verdict.FAIL) > 0) {
            return Outcome.FAILED;
        }
        return obstacle != null || count(Check.Verdict.UNSEEN) > 0 ? Outcome.COULD_NOT_GRADE : Outcome.PASSED;
    }

    public List<Cause> causes() {
        return checks.stream()
                .filter(Check::failed)
                .collect(Collectors.groupingBy(Check::cause, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(same -> new Cause(same.getKey(), same.getValue()))
                .toList();
    }

    /** Why the outcome is that it could not be graded, if it is. */
    Optional<String> reason() {
        return outcome() != Outcome.COULD_NOT_GRADE
                ? Optional.empty()
                : Optional.ofNullable(obstacle)
                        .map(Obstacle::reason)
                        .or(() -> checks.stream()
                                .filter(check -> check.verdict() == Check.Verdict.UNSEEN)
                                .map(check -> check.name() + ": " + check.detail())
                                .findFirst());
    }

    public String summary() {
        if (style == null) {
            return "could not grade: " + reason().orElseThrow();
        }
        long unseen = count(Check.Verdict.UNSEEN);
        return count(Check.Verdict.PASS) + " passed, " + count(Check.Verdict.FAIL) + " failed, "
                + count(Check.Verdict.NOTE) + " noted, " + (unseen > 0 ? unseen + " could not be seen, " : "")
                + "in the " + style.dialect() + " dialect with " + style.format() + " textures";
    }

    long count(Check.Verdict verdict) {
        return checks.stream().filter(check -> check.verdict() == verdict).count();
    }

    /** Without the scenes and pictures, which a whole class's would be too much to keep. */
    public Grading withoutEvidence() {
        var none = new Evidence("", "");
        return new Grading(
                program,
                style,
                checks.stream()
                        .map(check -> new Check(
                                check.group(), check.name(), check.verdict(), check.detail(), check.cause(), none))
                        .toList(),
                obstacle);
    }
}
