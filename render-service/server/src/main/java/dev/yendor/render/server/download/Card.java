package dev.yendor.render.server.download;

import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.plan.Output;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.plan.ShotSpec;
import dev.yendor.render.task.Command;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A data set's card: what was asked for, of which release, and how to read it. */
final class Card {
    static final String FILE = "card.md";

    private static final int MOST_SHOTS = 10;
    private static final int LONGEST_SHOT = 300;

    private static final String TEXT = """
            # A Yendor data set

            Job `%s`, rendered by %s: %d frames of %d × %d, with the layers %s. A shard has a range of them.

            ## Request

            %s
            ## Labels

            %s

            ## Conventions

            - A cell is the unit of length, and walls are one cell high.
            - `depth` is 16-bit grey: the distance along the view axis, in 1/256 cell. The sky is 65535.
            - `labels` is a palette PNG whose indices are the labels above. Do not convert it to RGB.
            - `map` is like `labels`, and shows the level's cells from above, stretched to the frame.
            - `instances` is 16-bit grey, and 0 where there is no thing. A thing keeps its number throughout its scene or episode.
            - A `box` is x, y, width and height, in pixels from the top left corner, around a thing's visible pixels.
            - Pixel (u, v) at depth z is at ((u + 0.5 - cx) / fx * z, (v + 0.5 - cy) / fy * z, z), with x right, y down and z forward.
              `cameraToWorld` takes that to x east, y south and z down, with the floor at z = 0. Pitch only moves `cy`.
            """;

    private static final String ROLLOUTS = """
            - In a rollout, `action` is taken from the frame, and earns `reward`, `terminated` and `truncated`. The actions are %s.
            - With `final`, a frame whose `action` is -1 shows how its episode ended, and repeats its `terminated` or `truncated`.
            - `turn` 0 starts an episode, on the level of `seed` from the shot's `generatorVersion`, which is 1 unless it was given.
            """;

    private Card() {}

    static String of(String job, int frames, Plan plan) {
        Output output = plan.output();
        // Indented, each is a block of code in Markdown, whatever it holds.
        String shots = plan.shots().stream()
                .limit(MOST_SHOTS)
                .map(shot -> "    " + brief(shot) + "\n")
                .collect(Collectors.joining());
        int more = plan.shots().size() - MOST_SHOTS;
        String card = String.format(
                Locale.ROOT,
                TEXT,
                job,
                plan.version() == null ? "Yendor" : "Yendor " + plan.version(),
                frames,
                output.width(),
                output.height(),
                output.layers().stream().map(Layer::toString).collect(Collectors.joining(", ")),
                shots + (more > 0 ? "\nAnd " + more + " more shots.\n" : ""),
                numbered(Label.names()));
        return output.rollouts() == null ? card : card + String.format(Locale.ROOT, ROLLOUTS, numbered(Command.ALL));
    }

    private static String brief(ShotSpec shot) {
        if (shot.cameras() != null && shot.cameras().size() > MOST_SHOTS) {
            return shot.cameras().size() + " cameras in the scene " + shot.scene();
        }
        String json = shot.stage() != null ? "a stage" : Json.text(shot);
        return json.length() > LONGEST_SHOT ? json.substring(0, LONGEST_SHOT) + "..." : json;
    }

    private static String numbered(List<?> names) {
        return IntStream.range(0, names.size())
                .mapToObj(number -> number + " " + names.get(number))
                .collect(Collectors.joining(", "));
    }
}
