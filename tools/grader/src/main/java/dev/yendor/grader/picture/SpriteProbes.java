package dev.yendor.grader.picture;

import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.Texture;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        boolean drawn = showsSprite(one.picture());
        String fault = seen.isEmpty()
                ? "missing sprite: the one three cells ahead is not drawn"
                : "the sprite ahead shows " + seen + ", not " + ONE_SPRITE;
        session.report("sprites", !drawn, fault, "the sprite ahead is drawn", one);
        if (!drawn) {
            return;
        }

        // Drawing in the map's order is right from one end of a row of sprites, and wrong from the other.
        Optional<ProbeSession.View> wrong = wronglyOrdered(header, north, -1);
        wrong = wrong.isPresent() ? wrong : wronglyOrdered(header, south, 1);
        session.report(
                "sprite-order",
                wrong.isPresent(),
                "wrongly ordered sprites: a far one is drawn over a near one",
                "a near sprite hides those behind it",
                wrong.orElse(one));

        // The wall is wide, since a program may start its player anywhere in the cell.
        Room walled = new Room(5, 10, north).put(0, -6, '2');
        IntStream.rangeClosed(-2, 2).forEach(east -> walled.put(east, -3, '1'));
        ProbeSession.View hidden = session.view("sprite-behind-wall", header + walled, 0);
        session.report(
                "sprite-behind-wall",
                showsSprite(hidden.picture()),
                "a sprite shows through a wall",
                "a wall hides the sprite behind it",
                hidden);

        String hollow = header.replace(
                session.writer().path(Texture.TARGET), session.writer().path(Texture.FRAME));
        ProbeSession.View frame = session.view("sprite-transparency", hollow + single, 0);
        boolean clear = pixels(one.picture(), Hue.GREEN)
                        .filter(i -> Hue.of(frame.picture().pixels()[i]) == Hue.BLUE)
                        .count()
                > pixels(one.picture(), Hue.GREEN).count() / 3;
        session.note(
                "sprite-transparency",
                "a sprite's None texels " + (clear ? "show what is behind" : "are drawn"),
                frame);
    }

    /** The view of a row of sprites, if the near one's middle does not look as it does when it stands alone. */
    private Optional<ProbeSession.View> wronglyOrdered(String header, char start, int southward)
            throws ProbeSession.Abandoned, IOException, InterruptedException {
        int heading = southward > 0 ? 180 : 0;
        Room room = new Room(5, 10, start).put(0, 3 * southward, '2');
        Picture alone = session.view("sprite-order", header + room, heading).picture();
        ProbeSession.View row = session.view(
                "sprite-order", header + room.put(0, 5 * southward, '2').put(0, 8 * southward, '2'), heading);
        long covered = pixels(alone, Hue.GREEN)
                .filter(i -> Hue.of(row.picture().pixels()[i]) != Hue.GREEN)
                .count();
        return Optional.of(row)
                .filter(view -> covered > pixels(alone, Hue.GREEN).count() / 20);
    }

    private static IntStream pixels(Picture picture, Hue hue) {
        return IntStream.range(0, picture.pixels().length).filter(i -> Hue.of(picture.pixels()[i]) == hue);
    }

    /** A crosshair may have the sprite's colours, but not in its order and in many rows. */
    private static boolean showsSprite(Picture picture) {
        return rows(picture).filter(ONE_SPRITE::equals).count() > picture.height() / 100;
    }

    private static List<Hue> busiestRow(Picture picture) {
        return rows(picture).max(Comparator.comparingInt(List::size)).orElse(List.of());
    }

    /** The sprite colours met along each row in the middle of the picture. */
    private static Stream<List<Hue>> rows(Picture picture) {
        return IntStream.range(picture.height() * 2 / 5, picture.height() * 3 / 5)
                .mapToObj(y -> Hue.runs(
                        IntStream.range(0, picture.width())
                                .map(x -> picture.at(x, y))
                                .filter(color -> ONE_SPRITE.contains(Hue.of(color))),
                        3));
    }
}
