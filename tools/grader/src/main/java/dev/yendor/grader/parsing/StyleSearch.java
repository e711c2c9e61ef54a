package dev.yendor.grader.parsing;

import dev.yendor.grader.run.Slots;
import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.render.cub.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one plain scene in many styles, the usual ones first, until the program accepts one. */
public final class StyleSearch {
    private static final List<String> FOLDERS = List.of(SceneWriter.USUAL_FOLDER, "textures/", "./");

    /** A program that fails in half of its starts shows both outcomes in so many, but for one time in a hundred. */
    private static final int REPEATS = 7;

    /** Each costs the whole time limit, many times over. */
    private static final int MOST_THAT_HANG = 2;

    private final Workspace workspace;
    private final List<Dialect> dialects;
    private final List<TextureFormat> formats;
    private final Map<SceneWriter, Reaction> refusals = new LinkedHashMap<>();
    private int hanging;

    /** @param dialect null to find it out, and likewise {@code format} */
    public StyleSearch(Workspace workspace, @Nullable Dialect dialect, @Nullable TextureFormat format) {
        this.workspace = workspace;
        dialects = dialect == null ? List.of(Dialect.MODERN, Dialect.CLASSIC) : List.of(dialect);
        formats = format == null ? List.of(TextureFormat.values()) : List.of(format);
    }

    public SceneStyle find() throws CannotGradeException, IOException, InterruptedException {
        List<SceneWriter> writers = writers();
        for (int from = 0, size = dialects.size(); from < writers.size() && hanging < MOST_THAT_HANG; from += size) {
            List<SceneWriter> batch = writers.subList(from, from + size);
            List<SceneStyle> styles = batch.stream().flatMap(this::ways).toList();
            List<Reaction> reactions = reactions(styles);
            // A program that takes both dialects is classic if it saves, or if its window has the size that R gives.
            List<Integer> order = IntStream.range(0, styles.size())
                    .boxed()
                    .sorted(Comparator.comparing((Integer i) -> reactions.get(i).kind() != Reaction.Kind.ACCEPTED)
                            .thenComparing(i -> styles.get(i).sign()))
                    .toList();
            for (int i : order) {
                refusals.put(styles.get(i).writer(), reactions.get(i));
                if (isAccepted(styles.get(i), reactions.get(i), from == 0)) {
                    SceneStyle classic =
                            new SceneStyle(styles.get(i).writer().in(Dialect.CLASSIC), SceneStyle.Sign.WINDOW);
                    boolean playsBoth = !styles.get(i).writer().isClassic()
                            && styles.contains(classic)
                            && reactions.get(styles.indexOf(classic)).kind() == Reaction.Kind.ACCEPTED;
                    return confirmed(playsBoth && obeysSize(classic) ? classic : styles.get(i));
                }
            }
        }
        return onlyParses().orElseThrow(this::cannotGrade);
    }

    private List<SceneWriter> writers() {
        List<SceneWriter> all = new ArrayList<>();
        for (boolean finalNewline : List.of(true, false)) {
            for (String folder : FOLDERS) {
                formats.forEach(format -> dialects.forEach(dialect ->
                        all.add(new SceneWriter(dialect, format, folder, finalNewline, SceneWriter.USUAL_SIDE))));
            }
        }
        for (int side : SceneWriter.OTHER_SIDES) {
            formats.forEach(
                    format -> dialects.forEach(dialect -> all.add(new SceneWriter(dialect, format).withSide(side))));
        }
        return all;
    }

    private Stream<SceneStyle> ways(SceneWriter writer) {
        return Stream.of(SceneStyle.Sign.SAVED_PICTURE, SceneStyle.Sign.WINDOW)
                .filter(sign ->
                        sign == SceneStyle.Sign.WINDOW ? workspace.slots().hasDisplays() : writer.isClassic())
                .map(sign -> new SceneStyle(writer, sign));
    }

    private List<Reaction> reactions(List<SceneStyle> styles) throws IOException, InterruptedException {
        return workspace
                .slots()
                .all(styles.stream()
                        .<Slots.Task<Reaction>>map(style -> () -> {
                            boolean save = style.sign() == SceneStyle.Sign.SAVED_PICTURE;
                            Reaction reaction = Reaction.of(workspace.startOnce(style.plain(), save), save);
                            return save
                                            && reaction.kind() == Reaction.Kind.ACCEPTED
                                            && !reaction.detail().contains("saves")
                                    ? new Reaction(
                                            Reaction.Kind.REFUSED_SILENTLY, "it saves no picture", reaction.output())
                                    : reaction;
                        })
                        .toList());
    }

    /** A hang or a crash may be by chance. Crashes with an unusual style are too many to try again. */
    private boolean isAccepted(SceneStyle style, Reaction first, boolean usual)
            throws IOException, InterruptedException {
        if (first.kind() == Reaction.Kind.ACCEPTED) {
            return true;
        }
        boolean hung = first.kind() == Reaction.Kind.HUNG;
        if (hung ? hanging >= MOST_THAT_HANG : !(first.isMishap() && usual)) {
            return false;
        }
        int repeats = first.detail().startsWith("flood") ? 0 : REPEATS;
        for (int tried = 0; tried < repeats; tried += workspace.slots().count()) {
            if (reactions(Collections.nCopies(workspace.slots().count(), style)).stream()
                    .anyMatch(again -> again.kind() == Reaction.Kind.ACCEPTED)) {
                workspace.starts().failedByChance(first.detail());
                return true;
            }
        }
        hanging += hung ? 1 : 0;
        return false;
    }

    private boolean obeysSize(SceneStyle classic) throws IOException, InterruptedException {
        String text = classic.plain().text().replace(SceneWriter.SIZE, "R 1012 708");
        try (Trial trial = workspace.start(classic.writer().scene(text), false)) {
            return trial.window().filter(window -> window.hasSize(1012, 708)).isPresent();
        }
    }

    /** Starts the program some more times, so that the checks know whether a failed start may be by chance. */
    private SceneStyle confirmed(SceneStyle style) throws IOException, InterruptedException {
        reactions(Collections.nCopies(REPEATS, style)).stream()
                .filter(Reaction::isMishap)
                .forEach(reaction -> workspace.starts().failedByChance(reaction.detail()));
        return style;
    }

    /** A program that is not finished may exit once it has parsed. It must tell a valid scene from an empty one. */
    private Optional<SceneStyle> onlyParses() throws IOException, InterruptedException {
        for (Map.Entry<SceneWriter, Reaction> tried : refusals.entrySet()) {
            if (tried.getValue().kind() == Reaction.Kind.ENDED_QUIETLY) {
                TestScene open = ParsingCases.open(tried.getKey());
                if (Reaction.of(workspace.startOnce(open, false), false).kind() == Reaction.Kind.REFUSED) {
                    return Optional.of(new SceneStyle(tried.getKey(), SceneStyle.Sign.QUIET_EXIT));
                }
            }
        }
        return Optional.empty();
    }

    private CannotGradeException cannotGrade() {
        Map<String, String> said = new LinkedHashMap<>();
        refusals.forEach(
                (writer, reaction) -> said.putIfAbsent(reaction.output().strip(), reaction.detail()));
        return new CannotGradeException(
                "it accepts no valid scene, of " + refusals.size() + " that were tried: "
                        + said.values().stream().distinct().limit(3).collect(Collectors.joining("; "))
                        + (workspace.slots().hasDisplays() ? "" : "; if it needs a display, install Xvfb"),
                said.keySet().stream()
                        .filter(words -> !words.isEmpty())
                        .limit(4)
                        .collect(Collectors.joining("\n")));
    }
}
