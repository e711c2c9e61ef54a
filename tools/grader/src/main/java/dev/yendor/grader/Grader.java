package dev.yendor.grader;

import static java.util.Objects.requireNonNull;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.leaks.LeakChecks;
import dev.yendor.grader.parsing.CannotGradeException;
import dev.yendor.grader.parsing.ParsingChecks;
import dev.yendor.grader.parsing.SceneStyle;
import dev.yendor.grader.parsing.StyleSearch;
import dev.yendor.grader.picture.PictureChecks;
import dev.yendor.grader.report.Grading;
import dev.yendor.grader.run.Slots;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.grader.window.WindowChecks;
import dev.yendor.render.cub.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Grades programs, each with the same choices.
 *
 * @param dialect null to find it out, and likewise {@code textures}
 * @param links files and folders that every program is given
 */
record Grader(
        Slots slots,
        @Nullable Dialect dialect,
        @Nullable TextureFormat textures,
        Set<Group> groups,
        List<Path> links,
        Duration timeLimit) {
    /** @param name what the reports call it */
    Grading grade(Path program, String name) throws IOException, InterruptedException {
        if (!Files.isRegularFile(program) || !Files.isExecutable(program)) {
            return ungraded(
                    name, Files.exists(program) ? "it cannot be run" : "it is not there; has it been built?", "");
        }
        var workspace = new Workspace(slots, program.toAbsolutePath().normalize(), links, timeLimit);
        try {
            SceneStyle style = new StyleSearch(workspace, dialect, textures).find();
            List<Check> checks = new ArrayList<>();
            slots.all(groups.stream()
                            .<Slots.Task<List<Check>>>map(group -> () -> run(group, workspace, style))
                            .toList())
                    .forEach(checks::addAll);
            checks.addAll(0, flakyStart(workspace.starts().failures(), style));
            return new Grading(name, style.writer(), withoutRepeats(checks), null);
        } catch (CannotGradeException e) {
            return ungraded(name, requireNonNull(e.getMessage()), e.words());
        }
    }

    private static Grading ungraded(String name, String reason, String words) {
        return new Grading(name, null, List.of(), new Grading.Obstacle(reason, words));
    }

    private static List<Check> run(Group group, Workspace workspace, SceneStyle style)
            throws IOException, InterruptedException {
        return switch (group) {
            case PARSING -> ParsingChecks.run(workspace, style);
            case PICTURE -> PictureChecks.run(workspace, style);
            case WINDOW -> new WindowChecks(workspace, style.writer()).run();
            case LEAKS -> LeakChecks.run(workspace, style);
        };
    }

    /** A single failure in a hundred starts may be the machine's. */
    private List<Check> flakyStart(List<String> failures, SceneStyle style) {
        if (failures.isEmpty()) {
            return List.of();
        }
        boolean once = failures.size() == 1;
        return List.of(new Check(
                groups.iterator().next(),
                "flaky-start",
                once ? Check.Verdict.NOTE : Check.Verdict.FAIL,
                (once ? "one start" : "some starts") + " failed with a scene that it starts with at other times: "
                        + failures.get(0),
                "it does not always start",
                new Evidence(style.plain().text(), "")));
    }

    /** A program that has no window fails in the same words in the picture's group and in the window's. */
    private static List<Check> withoutRepeats(List<Check> checks) {
        Optional<Check> noFrame = checks.stream()
                .filter(check -> check.failed() && check.name().equals("first-frame"))
                .findFirst();
        return checks.stream()
                .map(check -> check.failed()
                                && check.name().equals("opens")
                                && noFrame.filter(first -> first.detail().equals(check.detail()))
                                        .isPresent()
                        ? check.noted("the same fault as in first-frame")
                        : check)
                .toList();
    }
}
