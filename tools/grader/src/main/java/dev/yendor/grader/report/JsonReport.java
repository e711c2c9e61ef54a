package dev.yendor.grader.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.grader.check.Check;
import dev.yendor.grader.scene.SceneWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --json} prints of one program.
 *
 * @param reason why it could not be graded
 * @param output its own words then
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JsonReport(
        String program,
        boolean passed,
        String verdict,
        @Nullable String reason,
        @Nullable String output,
        @Nullable String dialect,
        @Nullable String textures,
        List<Cause> causes,
        List<Entry> checks) {
    /** The names of the checks that fail for one reason. */
    public record Cause(String cause, List<String> checks) {}

    /** One check. A note has passed, and one that was not seen has not. */
    public record Entry(String name, String group, boolean passed, String verdict, String detail) {}

    private record Several(List<JsonReport> programs) {}

    public static String text(List<Grading> gradings) throws IOException {
        List<JsonReport> reports = gradings.stream().map(JsonReport::of).toList();
        return new ObjectMapper().writeValueAsString(reports.size() == 1 ? reports.get(0) : new Several(reports));
    }

    public static JsonReport of(Grading grading) {
        Optional<SceneWriter> style = Optional.ofNullable(grading.style());
        return new JsonReport(
                grading.program(),
                grading.outcome() == Grading.Outcome.PASSED,
                grading.outcome().toString(),
                grading.reason().orElse(null),
                Optional.ofNullable(grading.obstacle())
                        .map(Grading.Obstacle::words)
                        .orElse(null),
                style.map(writer -> writer.dialect().toString()).orElse(null),
                style.map(writer -> writer.format().toString()).orElse(null),
                grading.causes().stream()
                        .map(cause -> new Cause(
                                cause.cause(),
                                cause.checks().stream().map(Check::name).toList()))
                        .toList(),
                grading.checks().stream()
                        .map(check -> new Entry(
                                check.name(),
                                check.group().toString(),
                                !check.failed() && check.verdict() != Check.Verdict.UNSEEN,
                                check.verdict().toString(),
                                check.detail()))
                        .toList());
    }
}
