package dev.yendor.grader.parsing;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Check.Verdict;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.parsing.ParsingCases.Case;
import dev.yendor.grader.parsing.ParsingCases.Ruling;
import dev.yendor.grader.run.Slots;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs a program on each of the {@link ParsingCases}. */
public final class ParsingChecks {
    private static final String NO_ERROR = "it refuses a scene without printing Error";
    private static final String CRASH_ON_REFUSAL = "it crashes after it has printed Error";

    private ParsingChecks() {}

    public static List<Check> run(Workspace workspace, SceneStyle style) throws IOException, InterruptedException {
        boolean save = style.sign() == SceneStyle.Sign.SAVED_PICTURE;
        List<Case> cases = ParsingCases.of(style.writer());
        List<Reaction> reactions = workspace
                .slots()
                .all(cases.stream()
                        .<Slots.Task<Reaction>>map(one -> () -> Reaction.of(workspace.start(one.scene(), save), save))
                        .toList());
        return judge(cases, reactions, style.sign());
    }

    /** Some refusals that come after more and more has been allocated. */
    public static Map<String, TestScene> refusalsThatMayLeak(SceneWriter writer) {
        Set<String> names = Set.of("duplicate-NO", "texture-missing", "ceiling-256", "open-south");
        Map<String, TestScene> scenes = new LinkedHashMap<>();
        ParsingCases.of(writer).stream()
                .filter(one -> names.contains(one.name()))
                .forEach(one -> scenes.put(one.name(), one.scene()));
        return scenes;
    }

    static List<Check> judge(List<Case> cases, List<Reaction> seen, SceneStyle.Sign sign) {
        List<Reaction> reactions = seen.stream()
                .map(one -> sign == SceneStyle.Sign.QUIET_EXIT && one.kind() == Reaction.Kind.ENDED_QUIETLY
                        ? new Reaction(
                                Reaction.Kind.ACCEPTED, "it exits with status 0 and prints no Error", one.output())
                        : one)
                .toList();
        Set<String> accepted = IntStream.range(0, cases.size())
                .filter(i -> reactions.get(i).kind() == Reaction.Kind.ACCEPTED)
                .mapToObj(i -> cases.get(i).name())
                .collect(Collectors.toSet());

        // A fault in the way that it refuses would fail nearly every scene, and fails only the first.
        Map<String, String> firstWithCause = new HashMap<>();
        List<Check> checks = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            Check check = judge(
                    cases.get(i),
                    reactions.get(i),
                    accepted.contains(cases.get(i).control()));
            boolean general =
                    check.failed() && Set.of(NO_ERROR, CRASH_ON_REFUSAL).contains(check.cause());
            String first = general ? firstWithCause.putIfAbsent(check.cause(), check.name()) : null;
            checks.add(first == null ? check : check.noted("the same fault as in " + first));
        }
        return checks;
    }

    private static Check judge(Case one, Reaction reaction, boolean controlAccepted) {
        List<String> arguments = one.scene().arguments();
        String command =
                arguments.equals(List.of(TestScene.NAME)) ? "" : "$ cub3D " + String.join(" ", arguments) + "\n";
        var evidence = new Evidence(one.scene().text(), command + reaction.output());
        BiFunction<Verdict, String, Check> result = (verdict, words) ->
                new Check(Group.PARSING, one.fullName(), verdict, words + reaction.detail(), evidence);

        if (reaction.isMishap()) {
            boolean crashed = reaction.kind() == Reaction.Kind.CRASHED;
            return result.apply(Verdict.FAIL, "")
                    .because(
                            crashed && Reaction.saysError(reaction.output())
                                    ? CRASH_ON_REFUSAL
                                    : "it " + (crashed ? "crashes" : "hangs") + " on " + subject(one));
        }
        boolean accepted = reaction.kind() == Reaction.Kind.ACCEPTED;
        if (one.ruling() == Ruling.UNCLEAR) {
            return result.apply(Verdict.NOTE, accepted ? "accepted: " : "refused: ");
        }
        if (one.ruling() == Ruling.VALID) {
            return accepted
                    ? result.apply(Verdict.PASS, "accepted: ")
                    : result.apply(Verdict.FAIL, "wrongly refused: ")
                            .because("it refuses " + subject(one) + Trial.lastWords(reaction.output()));
        }
        if (accepted) {
            return one.ruling() == Ruling.DOUBTFUL
                    ? result.apply(Verdict.NOTE, "accepted: ").noted("the subject does not forbid that")
                    : result.apply(Verdict.FAIL, "wrongly accepted: ").because(one.topic());
        }
        Check refused = result.apply(Verdict.PASS, "refused: ");
        if (!controlAccepted) {
            return refused.noted("that proves nothing, since it refuses valid/" + one.control() + " too");
        }
        if (reaction.kind() == Reaction.Kind.REFUSED) {
            return refused;
        }
        return one.ruling() == Ruling.INVALID
                ? result.apply(Verdict.FAIL, "refused: ").because(NO_ERROR)
                : refused.noted("the subject asks for Error only of a fault in the file");
    }

    private static String subject(Case one) {
        return switch (one.ruling()) {
            case VALID -> "a valid scene";
            case UNCLEAR -> "a scene that it might accept or refuse";
            default ->
                one.topic().startsWith("it accepts ")
                        ? one.topic().substring("it accepts ".length())
                        : "wrong arguments or a file that holds no scene";
        };
    }
}
