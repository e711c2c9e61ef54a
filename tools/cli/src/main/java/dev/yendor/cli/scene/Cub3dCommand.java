package dev.yendor.cli.scene;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.command.FailedException;
import dev.yendor.command.Failures;
import dev.yendor.command.OwnErrors;
import dev.yendor.command.WholeFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.render.cub.Header;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.frame.Renderer;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "cub3d",
        description = "Play a .cub scene in a window, or save its first frame.",
        footer = {
            "",
            "W A S D move, the left and right arrows turn, and Esc quits.",
            "In a bonus scene: click to aim with the mouse (Tab lets it go), click or F to",
            "fire, E to open, Space to jump, C to crouch, Shift to run, the up and down",
            "arrows to look, and 1 2 3 to choose a weapon."
        })
public final class Cub3dCommand implements Callable<Integer>, OwnErrors {
    private final PrintWriter err = new PrintWriter(System.err, true, Charset.defaultCharset());

    @Parameters(paramLabel = "SCENE.cub")
    String file;

    @Option(names = "--save", description = "Write the first frame to cub3D.bmp. Needs no display.")
    boolean save;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save to this file instead. A name that ends in .png or .jpg chooses that format.")
    @Nullable
    Path output;

    @Option(names = "--lenient", description = "Read a scene as its author most likely meant it, with warnings.")
    boolean lenient;

    @Option(names = "--bonus", description = "Read the scene in the bonus dialect.")
    boolean bonus;

    @Option(names = "--wall-faces", description = "NO is the face that points north, not the wall seen looking north.")
    boolean wallFaces;

    /** Whether a command line is one of the subject's two: {@code cub3d SCENE}, with or without {@code --save}. */
    public static boolean isPlain(String... args) {
        return (args.length == 2 || args.length == 3 && args[2].equals("--save"))
                && args[0].equals("cub3d")
                && !args[1].startsWith("-");
    }

    /** Runs such a line without the parser, which would take most of the time that a tester allows. */
    public static int runPlain(String... args) {
        var command = new Cub3dCommand();
        command.file = args[1];
        command.save = args.length == 3;
        try {
            return command.call();
        } catch (IOException | RuntimeException failure) {
            return command.report(Failures.describe(failure), command.err);
        }
    }

    @Override
    public Integer call() throws IOException {
        var diagnostics = new Diagnostics(file);
        try {
            SceneSource source = SceneSource.open(
                    DiskFiles.anywhere(),
                    file,
                    SceneOptions.of(bonus, wallFaces, false),
                    Limits.DEFAULT,
                    Strictness.of(lenient));
            // Warnings wait until nothing can go wrong, since an error must be the first thing on standard error.
            Runnable warn =
                    () -> source.warnings().forEach(fault -> err.println(diagnostics.describe("warning", fault)));
            if (save || output != null) {
                save(source.decode(), requireNonNullElse(output, Path.of("cub3D.bmp")));
                warn.run();
            } else {
                if (source.levels().size() > 1) {
                    source.verify();
                }
                return play(source, warn);
            }
            return 0;
        } catch (BadInputException refusal) {
            throw new FailedException(refusal.faults().stream()
                    .map(fault -> diagnostics.describe("error", fault))
                    .collect(Collectors.joining("\n")));
        }
    }

    /** Testers take the word Error for "this scene is invalid", so a missing display is told without it. */
    private int play(SceneSource source, Runnable warn) {
        try {
            GameWindow.play(source, "cub3D: " + Path.of(file).getFileName(), warn);
            return 0;
        } catch (FailedException noWindow) {
            err.println("cub3D: the scene is valid, but " + noWindow.getMessage());
            return 1;
        }
    }

    @Override
    public int report(String message, PrintWriter err) {
        err.print("Error\n" + message + "\n");
        err.flush();
        return 1;
    }

    private static void save(Scene scene, Path target) throws IOException {
        Header header = scene.level().header();
        Format format = Format.ofFileName(target.toString()).orElse(Format.BMP);
        var frame = new FrameSpec(header.width(), header.height(), Layer.COLOR, format);
        WholeFile.write(
                target, out -> new Renderer().render(scene, scene.level().start(), frame, out));
    }
}
