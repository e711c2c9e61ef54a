package dev.yendor.grader.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;

/** What {@code --json} prints. */
public record JsonReport(boolean passed, String dialect, List<Entry> checks) {

    /** One check. A note has passed. */
    public record Entry(String name, String group, boolean passed, String verdict, String detail) {}

    public static String of(Grading grading) throws IOException {
        List<Entry> entries = grading.checks().stream()
                .map(check -> new Entry(
                        check.name(),
                        check.group().toString(),
                        check.passed(),
                        check.verdict().toString(),
                        check.detail()))
                .toList();
        return new ObjectMapper()
                .writeValueAsString(
                        new JsonReport(grading.passed(), grading.dialect().toString(), entries));
    }
}
