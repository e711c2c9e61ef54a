package dev.yendor.grader.picture;

import dev.yendor.render.texture.Picture;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The four directions, clockwise, each with its element and the hue of the grader's texture for that. */
enum Compass {
    NORTH("NO", Hue.RED),
    EAST("EA", Hue.YELLOW),
    SOUTH("SO", Hue.GREEN),
    WEST("WE", Hue.BLUE);

    final String element;
    private final Hue hue;

    Compass(String element, Hue hue) {
        this.element = element;
        this.hue = hue;
    }

    /** The direction whose texture fills most of the horizon, between two parts of the picture's width. */
    static Optional<Compass> ofTexture(Picture picture, double from, double to) {
        return ProbeSession.commonest(IntStream.range((int) (from * picture.width()), (int) (to * picture.width()))
                .mapToObj(x -> Hue.of(picture.at(x, picture.height() / 2)))
                .flatMap(hue -> Stream.of(values()).filter(direction -> direction.hue == hue)));
    }

    Compass turned(int quarters) {
        return values()[Math.floorMod(ordinal() + quarters, 4)];
    }

    char letter() {
        return name().charAt(0);
    }

    int heading() {
        return 90 * ordinal();
    }

    int east() {
        return ordinal() % 2 == 1 ? 2 - ordinal() : 0;
    }

    int south() {
        return ordinal() % 2 == 0 ? ordinal() - 1 : 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
