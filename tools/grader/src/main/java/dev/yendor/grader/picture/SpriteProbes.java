package dev.yendor.grader.picture;

import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.Texture;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Probes of the classic dialect's sprites, before blue walls. The sprite is a green square in a red frame. */
final class SpriteProbes {
    private static final List<Hue> ONE_SPRITE = List.of(Hue.RED, Hue.GREEN, Hue.RED);

    private final ProbeSession session;
    private final char north;
    private final char south;

    /** @param north the start that looks north, and likewise {@code south} */
    SpriteProbes(ProbeSession session, char north, char south) {
        this.session = session;
        this.north = north;
        this.south = south;
    }

    void run() throws ProbeSession.Abandoned, IOException, InterruptedException {
        String header = session.writer().header(Texture.BLUE);
        Room single = new Room(5, 10, north).put(0, -3, '2');
        ProbeSession.View one = session.view("sprites", header + single, 0);
        List<Hue> seen = busiestRow(one.picture());
        boolean drawn = seen.equals(ONE_SPRITE);
        String fault = seen.isEmpty()
                ? "missing sprite: the one three cells ahead is not drawn"
                : "the sprite ahead shows " + seen + ", not " + ONE_SPRITE;
        session.report("sprites", !drawn, fault, "the sprite ahead is drawn", one);
        if (!drawn) {
            return;
        }

        // Drawing in the map's order is right from one end of a row of sprites, and wrong from the other.
        ProbeSession.View fromSouth = session.view("sprite-order", header + row(north, -1), 0);
        ProbeSession.View fromNorth = session.view("sprite-order", header + row(south, 1), 180);
        ProbeSession.View worst = busiestRow(fromSouth.picture()).equals(ONE_SPRITE) ? fromNorth : fromSouth;
        List<Hue> inRow = busiestRow(worst.picture());
        session.report(
                "sprite-order",
                !inRow.equals(ONE_SPRITE),
                inRow.isEmpty()
                        ? "missing sprites: none of a row of three is drawn"
                        : "wrongly ordered sprites: a far one is drawn over a near one",
                "a near sprite hides those behind it",
                worst);

        ProbeSession.View hidden = session.view(
                "sprite-behind-wall",
                header + new Room(5, 10, north).put(0, -3, '1').put(0, -6, '2'),
                0);
        session.report(
                "sprite-behind-wall",
                !busiestRow(hidden.picture()).isEmpty(),
                "a sprite shows through a wall",
                "a wall hides the sprite behind it",
                hidden);

        String hollow = header.replace(
                session.writer().path(Texture.TARGET), session.writer().path(Texture.FRAME));
        ProbeSession.View frame = session.view("sprite-transparency", hollow + single, 0);
        Picture picture = frame.picture();
        boolean clear = Hue.of(picture.at(picture.width() * 51 / 100, picture.height() * 49 / 100)) == Hue.BLUE;
        session.note(
                "sprite-transparency",
                "a sprite's None texels " + (clear ? "show what is behind" : "are drawn"),
                frame);
    }

    private static Room row(char start, int southward) {
        return new Room(5, 10, start)
                .put(0, 2 * southward, '2')
                .put(0, 5 * southward, '2')
                .put(0, 8 * southward, '2');
    }

    /** The sprite colours met along the row that has most of them, in the middle of the picture. */
    private static List<Hue> busiestRow(Picture picture) {
        return IntStream.range(picture.height() * 2 / 5, picture.height() * 3 / 5)
                .mapToObj(y -> Hue.runs(
                        IntStream.range(0, picture.width())
                                .map(x -> picture.at(x, y))
                                .filter(color -> ONE_SPRITE.contains(Hue.of(color))),
                        3))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }
}
