package dev.yendor.render.server.play;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.QueryParameters;
import dev.yendor.render.cub.Header;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.scene.EnumNames;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.MultiMap;
import org.jspecify.annotations.Nullable;

/**
 * What a client asked for in the socket's address.
 *
 * @param lockStep each input is so many ticks and one frame; otherwise the game runs by the clock
 */
record PlayOptions(
        String scene,
        @Nullable Integer width,
        @Nullable Integer height,
        Layer layer,
        Format format,
        boolean lockStep,
        boolean sound) {
    private static final int LONGEST_SIDE = 1920;
    private static final QueryParameters PARAMETERS =
            QueryParameters.named("scene", "width", "height", "layer", "format", "mode", "sound");

    static PlayOptions parse(String query) {
        MultiMap given = MultiMap.caseInsensitiveMultiMap();
        new QueryStringDecoder(query, false).parameters().forEach(given::add);
        PARAMETERS.check(given);
        String scene = given.get("scene");
        if (scene == null) {
            throw new BadInputException(Fault.in("scene", "missing-field", "The id of a scene is required."));
        }
        return new PlayOptions(
                scene,
                side("width", given.get("width")),
                side("height", given.get("height")),
                EnumNames.layer("layer", given.get("layer")),
                EnumNames.format(requireNonNullElse(given.get("format"), "jpeg")),
                isSecond("mode", given.get("mode"), "live", "step"),
                isSecond("sound", given.get("sound"), "false", "true"));
    }

    /** A side that was not given keeps the scene's proportions. */
    FrameSpec frame(Header header) {
        double scale = width != null
                ? (double) width / header.width()
                : height != null
                        ? (double) height / header.height()
                        : Math.min(1, (double) LONGEST_SIDE / Math.max(header.width(), header.height()));
        return new FrameSpec(
                requireNonNullElse(width, bounded(scale * header.width())),
                requireNonNullElse(height, bounded(scale * header.height())),
                layer,
                format);
    }

    private static int bounded(double pixels) {
        return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(pixels)));
    }

    private static @Nullable Integer side(String name, @Nullable String text) {
        if (text != null && (!text.matches("[1-9]\\d{0,3}") || Integer.parseInt(text) > LONGEST_SIDE)) {
            throw new BadInputException(
                    Fault.in(name, "bad-size", "In live play a side has from 1 to " + LONGEST_SIDE + " pixels."));
        }
        return text == null ? null : Integer.valueOf(text);
    }

    private static boolean isSecond(String name, @Nullable String word, String first, String second) {
        if (word != null && !word.equals(first) && !word.equals(second)) {
            throw new BadInputException(
                    Fault.in(name, "bad-value", "The value must be " + first + " or " + second + "."));
        }
        return second.equals(word);
    }
}
