package dev.yendor.grader.picture;

import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.Texture;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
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
    private int bandCount;

    /** What a surface shows: the floor's or the ceiling's colour, in some order of channels. */
    private record Paint(int color, ChannelOrder order) {}

    ColourProbes(ProbeSession session) {
        this.session = session;
    }

    void run() throws ProbeSession.Abandoned, IOException, InterruptedException {
        ProbeSession.View bands = session.view("first-frame", bandedRoom(), 0);
        savesCleanly = bands.flaws().isEmpty();
        int side = session.writer().side();
        Optional<ProbeSession.View> better = hasBands(bands) || isBlank(bands.picture())
                ? Optional.empty()
                : session.withOtherTextures(writer -> writer.header(Texture.BANDS) + ROOM, ColourProbes::hasBands);
        judgeFirstFrame(better.orElse(bands));
        if (better.isPresent()) {
            bands = better.get();
            session.note(
                    "wall-texture",
                    "a wall shows all of a texture whose side is "
                            + session.writer().side() + ", but not of one whose side is " + side
                            + "; the subject names no size",
                    bands);
        } else if (hasBands(bands)) {
            session.report("wall-texture", List.of(), "a wall shows all of its texture", bands);
        } else {
            List<Hue> hues = bandsOf(bands.picture());
            boolean plain = hues.size() <= 1 && isOneColourAcross(bands.picture());
            if (plain) {
                session.report("wall-texture", List.of("the walls have one colour, and no texture"), "", bands);
            } else {
                session.note(
                        "wall-texture",
                        "a wall shows " + hues
                                + " from the top down, not its texture's four bands; the subject does not say how a texture is laid",
                        bands);
            }
        }
        bandCount = bandsOf(bands.picture()).size();
        session.wallScale = new WallHeights(bands.picture()).height(0.4, 0.6)
                * DISTANCE
                / bands.picture().height();

        String coloured = session.writer()
                .header(Texture.BLUE)
                .replace(SceneWriter.FLOOR, "F " + text(FLOOR))
                .replace(SceneWriter.CEILING, "C " + text(CEILING));
        judge(bands, session.view("floor-and-ceiling", coloured + ROOM, 0));
    }

    private void judgeFirstFrame(ProbeSession.View view) throws ProbeSession.Abandoned {
        boolean whole = new WallHeights(view.picture()).isWhole();
        if (!whole && !isBlank(view.picture())) {
            session.unseen(
                    "first-frame",
                    "the picture has no textured wall along its middle, so it could not be measured",
                    view);
            throw new ProbeSession.Abandoned();
        }
        List<String> faults = new ArrayList<>(
                session.writer().isClassic() ? wrongSize(view.picture(), SceneWriter.WIDTH) : List.of());
        faults.addAll(whole ? List.of() : List.of("nothing is drawn"));
        String seen = session.writer().isClassic() ? "a picture of " + size(view.picture()) : "the scene is drawn";
        if (faults.isEmpty() && !view.remarks().isEmpty()) {
            session.note("first-frame", seen + "; " + String.join("; ", view.remarks()), view);
        } else {
            session.report("first-frame", faults, seen, view);
        }
        if (!whole) {
            throw new ProbeSession.Abandoned();
        }
    }

    private static boolean isBlank(Picture picture) {
        return Arrays.stream(picture.pixels()).allMatch(pixel -> pixel == picture.pixels()[0]);
    }

    private static boolean isOneColourAcross(Picture picture) {
        return Hue.runs(
                                IntStream.range(picture.width() * 3 / 10, picture.width() * 7 / 10)
                                        .map(x -> picture.at(x, picture.height() * 12 / 25)),
                                3)
                        .size()
                <= 1;
    }

    private static boolean isFlipped(List<Hue> bands) {
        return bands.size() == 4 && bands.get(0).isPrimary();
    }

    /** The order of channels that a wall's four bands show, if it has them. */
    private static Optional<ChannelOrder> channelsOf(ProbeSession.View view) {
        List<Hue> hues = new ArrayList<>(bandsOf(view.picture()));
        if (isFlipped(hues)) {
            Collections.reverse(hues);
        }
        return Optional.of(new ChannelOrder(hues.stream()
                        .skip(1)
                        .map(hue -> hue.name().substring(0, 1))
                        .collect(Collectors.joining())))
                .filter(ChannelOrder.ALL::contains);
    }

    private static boolean hasBands(ProbeSession.View view) {
        return channelsOf(view).isPresent() && new WallHeights(view.picture()).isWhole();
    }

    private void judge(ProbeSession.View bands, ProbeSession.View surfaces) {
        boolean textured = hasBands(bands);
        boolean flipped = textured && isFlipped(bandsOf(bands.picture()));
        session.channels = channelsOf(bands).orElse(ChannelOrder.RIGHT);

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
        if (flipped && swapped) {
            session.report("upright", List.of(whole), "", bands);
        } else if (textured) {
            session.note(
                    "upright",
                    flipped,
                    "the walls' textures are upside down, which the subject does not forbid",
                    "the picture is upright",
                    bands);
        } else {
            session.unseen("upright", "no wall shows a whole texture", bands);
        }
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
        if (swaps.isEmpty() && !textured) {
            session.unseen("colour-channels", "no wall shows a whole texture", bands);
            return;
        }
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
        if (bandsOf(view.picture()).size() != bandCount || !new WallHeights(view.picture()).isWhole()) {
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
