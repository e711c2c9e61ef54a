package dev.yendor.grader.picture;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.parsing.SceneStyle;
import dev.yendor.grader.run.Workspace;
import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.Texture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the probes, those first whose findings the others allow for. */
public final class PictureChecks {
    /** Fisheye lowers a wall at the edge of a 45° view by 7%, and of a 66° view by 14%. */
    private static final double FLAT = 0.03;

    private PictureChecks() {}

    private interface Probe {
        void run() throws ProbeSession.Abandoned, IOException, InterruptedException;
    }

    /** A classic program's pictures are those that it saves. If it cannot, that fails one check, and its window is read. */
    public static List<Check> run(Workspace workspace, SceneStyle style) throws IOException, InterruptedException {
        List<Check> checks = new ArrayList<>();
        FrameSource frames = new WindowFrames(workspace);
        if (style.writer().isClassic()) {
            try {
                FrameSource.Photo saved = new SavedFrames(workspace).take(style.plain());
                checks.add(Check.of(
                        Group.PICTURE,
                        "save",
                        saved.flaws(),
                        "--save writes a BMP",
                        new Evidence(style.plain().text(), saved.output())));
                frames = new SavedFrames(workspace);
            } catch (NoPictureException none) {
                checks.add(Check.of(
                        Group.PICTURE,
                        "save",
                        List.of("with --save, " + none.why()),
                        "",
                        new Evidence(style.plain().text(), none.output())));
            }
        }
        if (frames instanceof SavedFrames || workspace.slots().hasDisplays()) {
            run(style.writer(), frames, checks::add);
        }
        return checks;
    }

    static void run(SceneWriter writer, FrameSource frames, Consumer<Check> results)
            throws IOException, InterruptedException {
        var session = new ProbeSession(writer, frames, results);
        var colours = new ColourProbes(session);
        if (!completes(colours::run)) {
            return;
        }
        if (writer.isClassic() && !(frames instanceof WindowFrames)) {
            completes(colours::oddWidth);
        }
        var compass = new CompassProbes(session);
        if (completes(compass::run)) {
            completes(compass::sideWalls);
        }
        Optional<Character> north = compass.startFacing(Compass.NORTH);
        if (north.isPresent()) {
            completes(() -> fisheye(session, north.get()));
        }
        Optional<Character> south = compass.startFacing(Compass.SOUTH);
        if (writer.isClassic() && north.isPresent() && south.isPresent()) {
            completes(new SpriteProbes(session, north.get(), south.get())::run);
        }
    }

    private static boolean completes(Probe probe) throws IOException, InterruptedException {
        try {
            probe.run();
            return true;
        } catch (ProbeSession.Abandoned alreadyFailed) {
            return false;
        }
    }

    /** A wall square to the view is equally tall in every column, at any field of view. */
    private static void fisheye(ProbeSession session, char north)
            throws ProbeSession.Abandoned, IOException, InterruptedException {
        ProbeSession.View view =
                session.view("fisheye", session.writer().header(Texture.BANDS) + new Room(14, 5, north), 0);
        var walls = new WallHeights(view.picture());
        int middle = walls.height(0.4, 0.6);
        int edges = (walls.height(0.03, 0.08) + walls.height(0.92, 0.97)) / 2;
        session.report(
                "fisheye",
                Math.abs(middle - edges) > Math.max(3, FLAT * middle),
                (edges < middle ? "fisheye" : "fisheye corrected twice") + ": a flat wall is " + middle
                        + " pixels tall in the middle, and " + edges + " at the edges",
                "a flat wall is drawn flat",
                view);
    }
}
