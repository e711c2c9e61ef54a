package dev.yendor.grader.picture;

import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The floor's and ceiling's colours in a picture: the commonest near its edges, whatever minimap or weapon is there. */
record Backdrop(int floor, int ceiling) {
    private static final int SAMPLES = 499;
    private static final int GREY = 0xff808080;

    static Backdrop of(Picture picture) {
        int tenth = picture.pixels().length / 10;
        return new Backdrop(commonest(picture, 9 * tenth, tenth), commonest(picture, 0, tenth));
    }

    /** The picture with a grey floor and ceiling, so that a program that gets those wrong can still be measured. */
    static Picture greyed(Picture picture) {
        Backdrop backdrop = of(picture);
        int floor = isWrong(backdrop.floor) ? backdrop.floor : GREY;
        int ceiling = isWrong(backdrop.ceiling) ? backdrop.ceiling : GREY;
        if (floor == GREY && ceiling == GREY) {
            return picture;
        }
        return new Picture(
                picture.width(),
                picture.height(),
                Arrays.stream(picture.pixels())
                        .map(pixel -> pixel == floor || pixel == ceiling ? GREY : pixel)
                        .toArray());
    }

    /** A texture's colours each have an empty channel; one of them at the edge is a wall that stands very near. */
    private static boolean isWrong(int color) {
        return Hue.of(color).isColour() && IntStream.range(0, 3).allMatch(channel -> Hue.channel(color, channel) > 0);
    }

    private static int commonest(Picture picture, int from, int count) {
        return ProbeSession.commonest(IntStream.range(0, SAMPLES)
                        .mapToObj(i -> picture.pixels()[from + (int) ((long) i * count / SAMPLES)]))
                .orElseThrow();
    }
}
