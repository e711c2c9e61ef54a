package dev.yendor.grader.picture;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.Texture;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the probes, those first whose findings the others allow for. */
public final class PictureChecks {
    /** Fisheye lowers a wall at the edge of a 45° view by 7%, and of a 66° view by 14%. */
    private static final double FLAT = 0.03;

    private PictureChecks() {}

    private interface Probe {
        void run() throws Studio.Abandoned, IOException, InterruptedException;
    }

    public static void run(SceneWriter writer, Photographer photographer, Consumer<Check> results)
            throws IOException, InterruptedException {
        var studio = new Studio(writer, photographer, results);
        var colours = new ColourProbes(studio);
        if (!completes(colours::run)) {
            return;
        }
        if (writer.isClassic()) {
            completes(colours::oddWidth);
        }
        var compass = new CompassProbes(studio);
        if (completes(compass::run)) {
            completes(compass::sideWalls);
        }
        Optional<Character> north = compass.startFacing(Compass.NORTH);
        if (north.isPresent()) {
            completes(() -> fisheye(studio, north.get()));
        }
        Optional<Character> south = compass.startFacing(Compass.SOUTH);
        if (writer.isClassic() && north.isPresent() && south.isPresent()) {
            completes(new SpriteProbes(studio, north.get(), south.get())::run);
        }
    }

    private static boolean completes(Probe probe) throws IOException, InterruptedException {
        try {
            probe.run();
            return true;
        } catch (Studio.Abandoned alreadyFailed) {
            return false;
        }
    }

    /** A wall square to the view is equally tall in every column, at any field of view. */
    private static void fisheye(Studio studio, char north) throws Studio.Abandoned, IOException, InterruptedException {
        Studio.View view = studio.view("fisheye", studio.writer().header(Texture.BANDS) + new Room(14, 5, north), 0);
        var skyline = new Skyline(view.picture());
        int middle = skyline.height(0.4, 0.6);
        int edges = (skyline.height(0.03, 0.08) + skyline.height(0.92, 0.97)) / 2;
        studio.report(
                "fisheye",
                Math.abs(middle - edges) > Math.max(3, FLAT * middle),
                (edges < middle ? "fisheye" : "fisheye corrected twice") + ": a flat wall is " + middle
                        + " pixels tall in the middle, and " + edges + " at the edges",
                "a flat wall is drawn flat",
                view);
    }
}
