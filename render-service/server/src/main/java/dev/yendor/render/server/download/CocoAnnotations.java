package dev.yendor.render.server.download;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** A job's things in COCO's format. Masks come from the instances layer itself. */
record CocoAnnotations(DoneFrames frames, String card, Masks masks) implements JsonOutput.Document {
    private record Head(Info info, List<String> licenses, List<Category> categories) {}

    private record Info(String description) {}

    private record Category(int id, String name, String supercategory) {}

    private record Image(int id, @JsonProperty("file_name") String fileName, int width, int height) {}

    /** @param size the height, and then the width */
    private record Mask(List<Integer> size, String counts) {}

    private record Annotation(
            long id,
            @JsonProperty("image_id") int imageId,
            @JsonProperty("category_id") int categoryId,
            List<Integer> bbox,
            int area,
            int iscrowd,
            int instance,
            Mask segmentation) {}

    CocoAnnotations {
        Masks.require(frames, "COCO");
    }

    @Override
    public void writeTo(JsonOutput json) throws IOException {
        Output output = frames.output;
        json.begin(new Head(
                new Info(card),
                List.of(),
                Masks.THINGS.stream()
                        .map(label ->
                                new Category(label.ordinal(), Label.names().get(label.ordinal()), "thing"))
                        .toList()));
        json.list(
                "images",
                frames,
                (frame, before) -> List.of(new Image(
                        frame.number, output.fileName(Layer.COLOR, frame.number), output.width(), output.height())));
        json.list("annotations", frames, (frame, before) -> {
            // Ids start at 1, since COCO's evaluation takes 0 for no match.
            var id = new AtomicLong(before);
            return masks.map(
                    frame,
                    (pixels, box) -> new Annotation(
                            id.incrementAndGet(),
                            frame.number,
                            box.label(),
                            List.of(box.x(), box.y(), box.width(), box.height()),
                            box.pixels(),
                            0,
                            box.instance(),
                            new Mask(List.of(output.height(), output.width()), RunLengths.of(pixels, box))));
        });
    }
}
