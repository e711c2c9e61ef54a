package dev.yendor.grader.parsing;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.grader.run.Trial;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.render.cub.Dialect;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a plain scene that a program accepts, for all the others to be written like. */
public final class SceneStyle {
    private SceneStyle() {}

    /**
     * Many programs take the last line break for an empty row. That fails one check, and should not fail them all.
     *
     * @param dialect null for classic if the program saves a classic scene, or plays one and no modern one
     */
    public static SceneWriter writerFor(Workspace workspace, @Nullable Dialect dialect, TextureFormat format)
            throws IOException, InterruptedException {
        var usual = new SceneWriter(requireNonNullElse(dialect, Dialect.MODERN), format);
        for (boolean finalNewline : List.of(true, false)) {
            var classic = new SceneWriter(Dialect.CLASSIC, format, finalNewline);
            if (dialect == null && saves(workspace, classic)) {
                return classic;
            }
            var writer = new SceneWriter(usual.dialect(), format, finalNewline);
            Reaction.Kind reaction = reaction(workspace, writer, writer.isClassic());
            if (reaction == Reaction.Kind.ACCEPTED || reaction == Reaction.Kind.HUNG) {
                return writer;
            }
            if (dialect == null && reaction(workspace, classic, false) == Reaction.Kind.ACCEPTED) {
                return classic;
            }
        }
        return usual;
    }

    private static boolean saves(Workspace workspace, SceneWriter writer) throws IOException, InterruptedException {
        try (Trial trial = workspace.start(ParsingCases.of(writer).get(0).scene(), true)) {
            trial.awaitExit(trial.timeLimit());
            return trial.savedPicture().isPresent();
        }
    }

    private static Reaction.Kind reaction(Workspace workspace, SceneWriter writer, boolean save)
            throws IOException, InterruptedException {
        try (Trial trial = workspace.start(ParsingCases.of(writer).get(0).scene(), save)) {
            return Reaction.watch(trial).kind();
        }
    }
}
