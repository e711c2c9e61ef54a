package dev.yendor.render.server.download;

import dev.yendor.render.frame.Box;
import dev.yendor.render.frame.Footage;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A data set as Ultralytics reads it: {@code data.yaml}, and for each frame a picture and a text with a line for each thing.
 *
 * @param masks gives polygons; with none, the lines have boxes
 */
record YoloZip(DoneFrames frames, String card, @Nullable Masks masks) implements ArchiveOutput.Writer {
    private static final int MILLION = 1_000_000;

    YoloZip {
        Masks.require(frames, "YOLO");
    }

    @Override
    public void writeTo(ArchiveOutput out) throws IOException {
        var split = new YoloSplit(frames.source.plan(), frames.source.job().frames());
        ZipWriter zip = ZipWriter.begin(out, frames, frame -> {
            Footage.Step step = frame.entry.notes().step();
            String name = (split.isHeldOut(frame.number, step == null ? 0 : step.run()) ? "val/" : "train/")
                    + Output.key(frame.number);

            return List.of(
                    ZipWriter.File.of(
                            "images/" + name + "." + frames.output.format().extension(), frame.picture(Layer.COLOR)),
                    ZipWriter.File.of("labels/" + name + ".txt", String.join("", lines(frame))));
        });
        zip.add(ZipWriter.File.of("data.yaml", yaml(split)));
        zip.add(ZipWriter.File.of(Card.FILE, card));
        zip.finish();
    }

    private List<String> lines(DoneFrames.Frame frame) throws IOException {
        if (masks == null) {
            return frame.entry.notes().boxes().stream().map(this::boxLine).toList();
        }
        return masks.map(frame, (pixels, box) -> {
            StringBuilder line = classOf(box);
            Outline.of(pixels, box).forEach(corner -> point(line, corner.x(), corner.y()));
            return line.append('\n').toString();
        });
    }

    private String boxLine(Box box) {
        StringBuilder line = classOf(box);
        point(line, box.x() + box.width() / 2.0, box.y() + box.height() / 2.0);
        point(line, box.width(), box.height());
        return line.append('\n').toString();
    }

    private static StringBuilder classOf(Box box) {
        return new StringBuilder().append(Masks.THINGS.indexOf(Label.values()[box.label()]));
    }

    /** As fractions of the picture, to six places. */
    private void point(StringBuilder line, double x, double y) {
        for (double fraction : new double[] {x / frames.output.width(), y / frames.output.height()}) {
            long millionths = Math.round(fraction * MILLION);
            line.append(' ')
                    .append(millionths / MILLION)
                    .append('.')
                    .append(Long.toString(MILLION + millionths % MILLION), 1, 7);
        }
    }

    /** With no {@code path}, the folders are looked for beside the file. */
    private static String yaml(YoloSplit split) {
        return "# " + split.describe() + "\ntrain: images/train\nval: images/val\nnames:\n"
                + IntStream.range(0, Masks.THINGS.size())
                        .mapToObj(n -> "  " + n + ": "
                                + Label.names().get(Masks.THINGS.get(n).ordinal()) + "\n")
                        .collect(Collectors.joining());
    }
}
