package dev.yendor.grader.parsing;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Runs a program on each of the {@link ParsingCases}. */
public final class ParsingChecks {
    private ParsingChecks() {}

    public static void run(Workspace workspace, SceneWriter writer, Consumer<Check> results)
            throws IOException, InterruptedException {
        List<ParsingCases.Case> cases = ParsingCases.of(writer);
        for (ParsingCases.Case one : cases) {
            try (Trial trial = workspace.start(one.scene(), writer.isClassic())) {
                Reaction reaction = Reaction.watch(trial);
                List<String> arguments = one.scene().arguments();
                String command = arguments.equals(List.of(TestScene.NAME))
                        ? ""
                        : "$ cub3D " + String.join(" ", arguments) + "\n";
                var evidence = new Evidence(one.scene().text(), command + trial.output());
                // Every other scene would take the whole time limit to say the same.
                boolean hopeless = one == cases.get(0) && reaction.kind() == Reaction.Kind.HUNG;
                results.accept(new Check(
                        Group.PARSING,
                        one.ruling().name().toLowerCase(Locale.ROOT) + "/" + one.name(),
                        verdict(one.ruling(), reaction.kind()),
                        detail(one.ruling(), reaction) + (one == cases.get(0) ? advice(reaction.kind()) : ""),
                        evidence));
                if (hopeless) {
                    return;
                }
            }
        }
    }

    /** What it means for the grading if even the plain scene goes wrong. */
    private static String advice(Reaction.Kind kind) {
        return switch (kind) {
            case ACCEPTED -> "";
            case HUNG -> "; the other scenes were not tried";
            default -> "; so its refusals below prove little, and it may need --link, --textures or --dialect";
        };
    }

    private static Check.Verdict verdict(ParsingCases.Ruling ruling, Reaction.Kind kind) {
        if (kind == Reaction.Kind.CRASHED || kind == Reaction.Kind.HUNG) {
            return Check.Verdict.FAIL;
        }
        return switch (ruling) {
            case VALID -> kind == Reaction.Kind.ACCEPTED ? Check.Verdict.PASS : Check.Verdict.FAIL;
            case INVALID -> kind == Reaction.Kind.REFUSED ? Check.Verdict.PASS : Check.Verdict.FAIL;
            case UNCLEAR -> Check.Verdict.NOTE;
        };
    }

    private static String detail(ParsingCases.Ruling ruling, Reaction reaction) {
        String name = switch (reaction.kind()) {
            case ACCEPTED -> ruling == ParsingCases.Ruling.INVALID ? "wrongly accepted: " : "accepted: ";
            case REFUSED, BADLY_REFUSED -> ruling == ParsingCases.Ruling.VALID ? "wrongly refused: " : "refused: ";
            case CRASHED, HUNG -> "";
        };
        return name + reaction.detail();
    }
}
