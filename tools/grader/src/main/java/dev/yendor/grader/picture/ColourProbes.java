package dev.yendor.grader.picture;

import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.Texture;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The probes of a square room, which looks the same whichever way a program faces. */
final class ColourProbes {
    private static final Room ROOM = new Room(4, 4, 'N');
    private static final double DISTANCE = 3.5;

    /** No order of one's channels is like any order of the other's. */
    private static final int FLOOR = 220 << 16 | 130 << 8 | 40;

    private static final int CEILING = 150 << 16 | 200 << 8 | 250;
    private static final double ALIKE = 0.08;

    private final ProbeSession session;
    private boolean savesCleanly;

    /** What a surface shows: the floor's or the ceiling's colour, in some order of channels. */
    private record Paint(int color, ChannelOrder order) {}

    ColourProbes(ProbeSession session) {
        this.session = session;
    }

    void run() throws ProbeSession.Abandoned, IOException, InterruptedException {
        ProbeSession.View bands = session.view("first-frame", bandedRoom(), 0);
        var walls = new WallHeights(bands.picture());
        List<String> flaws = new ArrayList<>(bands.flaws());
        savesCleanly = flaws.isEmpty();
        if (session.writer().isClassic()) {
            flaws.addAll(wrongSize(bands.picture(), SceneWriter.WIDTH));
        }
        if (!walls.isWhole()) {
            flaws.add("the picture has no textured wall along its middle");
        }
        session.report("first-frame", flaws, "a picture of " + size(bands.picture()), bands);
        if (!walls.isWhole()) {
            throw new ProbeSession.Abandoned();
        }
        session.wallScale = walls.height(0.4, 0.6) * DISTANCE / bands.picture().height();
        String coloured = session.writer()
                .header(Texture.BLUE)
                .replace(SceneWriter.FLOOR, "F " + text(FLOOR))
                .replace(SceneWriter.CEILING, "C " + text(CEILING));
        judge(bands, session.view("floor-and-ceiling", coloured + ROOM, 0));
    }

    private void judge(ProbeSession.View bands, ProbeSession.View surfaces) {
        List<Hue> hues = new ArrayList<>(bandsOf(bands.picture()));
        boolean flipped = hues.size() == 4 && hues.get(0).isPrimary();
        if (flipped) {
            Collections.reverse(hues);
        }
        String letters =
                hues.stream().skip(1).map(hue -> hue.name().substring(0, 1)).collect(Collectors.joining());
        boolean textured = ChannelOrder.ALL.contains(new ChannelOrder(letters));
        session.report(
                "wall-texture",
                !textured,
                "a wall shows " + hues + " from the top down, not its texture's four bands",
                "a wall shows all of its texture",
                bands);
        session.channels = textured ? new ChannelOrder(letters) : ChannelOrder.RIGHT;

        int top = surfaces.backdrop().ceiling();
        int bottom = surfaces.backdrop().floor();
        Optional<Paint> above = paint(top);
        Optional<Paint> below = paint(bottom);
        boolean swapped = above.map(Paint::color).equals(Optional.of(FLOOR))
                && below.map(Paint::color).equals(Optional.of(CEILING));
        boolean right = above.map(Paint::color).equals(Optional.of(CEILING))
                && below.map(Paint::color).equals(Optional.of(FLOOR));
        String whole = "the picture is upside down"
                + (session.writer().isClassic() ? ": a BMP's rows go from the bottom up" : "");
        session.report(
                "upright",
                textured && flipped,
                swapped ? whole : "the walls' textures are upside down",
                "the picture is upright",
                bands);
        session.report(
                "floor-and-ceiling",
                swapped ? !flipped : !right,
                swapped
                        ? "the floor and the ceiling are swapped"
                        : "the floor is " + text(bottom) + " and the ceiling " + text(top) + ", not " + text(FLOOR)
                                + " and " + text(CEILING),
                "each has its own colour",
                surfaces);

        List<String> swaps = new ArrayList<>(swapIn("the textures", session.channels));
        below.or(() -> above).ifPresent(paint -> swaps.addAll(swapIn("the floor and ceiling", paint.order())));
        session.report(
                "colour-channels",
                swaps,
                "red, green and blue are in order",
                session.channels.equals(ChannelOrder.RIGHT) ? surfaces : bands);
    }

    /** A width whose rows need padding in a BMP. */
    void oddWidth() throws ProbeSession.Abandoned, IOException, InterruptedException {
        int width = SceneWriter.WIDTH - 3;
        ProbeSession.View view = session.view(
                "bmp-padding", bandedRoom().replace(SceneWriter.SIZE, "R " + width + " " + SceneWriter.HEIGHT), 0);
        List<String> faults = new ArrayList<>(wrongSize(view.picture(), width));
        faults.addAll(savesCleanly ? view.flaws() : List.of());
        if (bandsOf(view.picture()).size() != 4 || !new WallHeights(view.picture()).isWhole()) {
            faults.add("malformed BMP: the picture is garbled when its rows need padding");
        }
        session.report("bmp-padding", faults, "a picture " + width + " pixels wide is whole", view);
    }

    private String bandedRoom() {
        return session.writer().header(Texture.BANDS) + ROOM;
    }

    private static List<String> swapIn(String where, ChannelOrder order) {
        return order.equals(ChannelOrder.RIGHT)
                ? List.of()
                : List.of("swapped colour channels in " + where + ": RGB is shown as " + order.letters());
    }

    private static List<Hue> bandsOf(Picture picture) {
        int middle = picture.height() / 2;
        return ProbeSession.commonest(IntStream.range(picture.width() * 3 / 10, picture.width() * 7 / 10)
                        .mapToObj(x -> {
                            int from = middle - WallHeights.reach(picture, x, -1);
                            int to = middle + WallHeights.reach(picture, x, 1);
                            return Hue.runs(IntStream.range(from, to).map(y -> picture.at(x, y)), (to - from) / 12);
                        }))
                .orElse(List.of());
    }

    private static Optional<Paint> paint(int shown) {
        return ChannelOrder.ALL.stream()
                .flatMap(order -> Stream.of(new Paint(FLOOR, order), new Paint(CEILING, order)))
                .filter(paint -> Hue.distance(paint.order().undo(shown), paint.color()) < ALIKE)
                .findFirst();
    }

    private static List<String> wrongSize(Picture picture, int width) {
        return picture.width() == width && picture.height() == SceneWriter.HEIGHT
                ? List.of()
                : List.of(
                        "the picture is " + size(picture) + ", and R asks for " + width + " by " + SceneWriter.HEIGHT);
    }

    private static String size(Picture picture) {
        return picture.width() + " by " + picture.height();
    }

    private static String text(int color) {
        return Hue.channel(color, 0) + "," + Hue.channel(color, 1) + "," + Hue.channel(color, 2);
    }
}
