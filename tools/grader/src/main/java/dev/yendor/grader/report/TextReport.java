package dev.yendor.grader.report;

import dev.yendor.grader.check.Check;

/** What the command prints for a person. */
public final class TextReport {
    private TextReport() {}

    /** The causes of its failures, then every check, then the sum. */
    public static String of(Grading grading) {
        var text = new StringBuilder();
        int number = 0;
        for (Grading.Cause cause : grading.causes()) {
            text.append("Fault %d: %s%n    %s%n".formatted(++number, cause.cause(), String.join(", ", cause.names())));
        }
        text.append(number > 0 ? "\n" : "");
        for (Check check : grading.checks()) {
            text.append("%-6s  %-7s  %-35s %s%n"
                    .formatted(check.failed() ? "FAIL" : check.verdict(), check.group(), check.name(), check.detail()));
        }
        text.append(grading.summary());
        Grading.Obstacle obstacle = grading.obstacle();
        if (obstacle != null && !obstacle.words().isEmpty()) {
            text.append("\nIt said:\n").append(obstacle.words().indent(4).stripTrailing());
        }
        return printable(text.toString());
    }

    /** One program of a class. */
    public static String line(Grading grading) {
        int faults = grading.causes().size();
        return printable("%-15s  %s: %s%s"
                .formatted(
                        grading.outcome(),
                        grading.program(),
                        faults == 0 ? "" : faults + (faults == 1 ? " fault; " : " faults; "),
                        grading.summary()));
    }

    /** A program's words may not command the reader's terminal. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "?");
    }
}
