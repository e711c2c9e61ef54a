package dev.yendor.env;

import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.raycast.Layer;
import java.util.List;
import java.util.stream.Stream;

/** What a first-person environment shows, and whether it tells where the player is. */
record Screen(int width, int height, List<Layer> layers, boolean pose) {
    private static final GameOption WIDTH = GameOption.integer("width", 1, null, 64, "Of the picture.");
    private static final GameOption HEIGHT = GameOption.integer("height", 1, null, 64, "Of the picture.");
    private static final GameOption LAYERS = GameOption.text("layers", "Their names, with commas between.");

    private static final GameOption POSE = GameOption.flag("pose", "Report x, y and heading.");

    static final List<GameOption> OPTIONS = List.of(WIDTH, HEIGHT, LAYERS, POSE);

    static Screen of(OptionValues options) {
        FrameSpec.checkSize(options.integer(WIDTH), options.integer(HEIGHT), Limits.DEFAULT);
        List<Layer> layers = options.has(LAYERS)
                ? Stream.of(options.text(LAYERS).split("[," + Flags.BETWEEN_VALUES + "]", -1))
                        .map(Screen::layer)
                        .distinct()
                        .toList()
                : List.of(Layer.COLOR);
        return new Screen(options.integer(WIDTH), options.integer(HEIGHT), layers, options.flag(POSE));
    }

    private static Layer layer(String name) {
        return Stream.of(Layer.values())
                .filter(layer -> layer.toString().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Fault.in(
                        LAYERS.name(),
                        "bad-option",
                        "give at least one of " + List.of(Layer.values()) + ", not '" + name + "'")));
    }
}
