package dev.yendor.grader.picture;

import dev.yendor.grader.scene.Room;
import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks each way in one hall. The number of pillars in sight tells where the program really looks, whatever it paints
 * on them, so a wrong start is told from swapped walls. Each row of pillars stands right of the middle, which shows a
 * mirrored view.
 */
final class CompassProbes {
    private static final int HALL = 18;
    private static final int PILLARS = 12;

    /** For each direction, how far to the right its pillars stand. */
    private static final int[][] OFFSETS = {{2}, {1, 3}, {-1, 1, 3}, {-2, 0, 2, 4}};

    private final ProbeSession session;
    private final List<Sight> sights = new ArrayList<>();

    /**
     * @param faced where the program looks, given {@code start}
     * @param texture whose texture is on the wall ahead
     */
    private record Sight(
            Compass start,
            Compass faced,
            @Nullable Compass texture,
            boolean viewMirrored,
            boolean stripesSeen,
            boolean textureMirrored,
            ProbeSession.View view) {}

    CompassProbes(ProbeSession session) {
        this.session = session;
    }

    void run() throws ProbeSession.Abandoned, IOException, InterruptedException {
        for (Compass start : Compass.values()) {
            look(start);
        }
        judge(
                "start-direction",
                sight -> sight.faced != sight.start,
                sight -> "wrong starting direction: " + sight.start.letter() + " looks " + sight.faced,
                "N, E, S and W each look their way");
        judge(
                "left-and-right",
                Sight::viewMirrored,
                sight -> "the view is mirrored when looking " + sight.faced,
                "what is on the right is drawn on the right");
        session.wallFaces = sights.stream()
                        .filter(sight -> sight.texture == sight.faced.turned(2))
                        .count()
                > sights.stream().filter(sight -> sight.texture == sight.faced).count();
        judge(
                "wall-sides",
                sight -> sight.texture != expected(sight.faced),
                sight -> "swapped walls: looking " + sight.faced + " shows " + name(sight.texture) + ", not "
                        + expected(sight.faced).element,
                session.wallFaces
                        ? "NO is the face that points north, seen when looking south"
                        : "NO is the wall seen when looking north");
        judgeMirroring();
    }

    /** Mirroring the whole view mirrors its textures too, and that is one fault. */
    private void judgeMirroring() {
        List<Sight> mirrored = sights.stream()
                .filter(sight -> sight.textureMirrored != sight.viewMirrored)
                .toList();
        if (!sights.stream().allMatch(Sight::stripesSeen)) {
            session.unseen(
                    "wall-mirroring",
                    "a wall does not show the stripes that tell its left from its right",
                    sights.get(0).view);
            return;
        }
        session.note(
                "wall-mirroring",
                !mirrored.isEmpty(),
                "the texture seen when looking "
                        + mirrored.stream().map(sight -> sight.faced.toString()).collect(Collectors.joining(" or "))
                        + " reads from right to left, which the subject does not forbid",
                "no texture is mirrored on its wall",
                (mirrored.isEmpty() ? sights : mirrored).get(0).view);
    }

    /** The start that makes the program look this way, if there is one. */
    Optional<Character> startFacing(Compass direction) {
        return facing(direction).map(sight -> sight.start.letter());
    }

    /** Walls seen from the side must have the textures that they have from the front. */
    void sideWalls() throws ProbeSession.Abandoned, IOException, InterruptedException {
        Sight ahead = facing(Compass.NORTH).orElseThrow(ProbeSession.Abandoned::new);
        ProbeSession.View view =
                session.view("side-walls", session.writer().header() + new Room(2, 9, ahead.start.letter()), 0);
        List<String> faults = new ArrayList<>();
        for (Compass side : List.of(Compass.WEST, Compass.EAST)) {
            double from = side == Compass.WEST ^ ahead.viewMirrored ? 0.02 : 0.78;
            Compass shown = Compass.ofTexture(view.picture(), from, from + 0.2).orElse(null);
            facing(side)
                    .filter(front -> front.texture != shown)
                    .ifPresent(front -> faults.add("the " + side + " wall shows " + name(shown) + " from the side, and "
                            + name(front.texture) + " from the front"));
        }
        session.report("side-walls", faults, "a wall has one texture from every angle", view);
    }

    private void look(Compass start) throws ProbeSession.Abandoned, IOException, InterruptedException {
        var hall = new Room(HALL, HALL, start.letter());
        for (Compass ahead : Compass.values()) {
            Compass right = ahead.turned(1);
            for (int offset : OFFSETS[ahead.ordinal()]) {
                hall.put(
                        PILLARS * ahead.east() + offset * right.east(),
                        PILLARS * ahead.south() + offset * right.south(),
                        '1');
            }
        }
        ProbeSession.View view =
                session.view("start-direction", session.writer().header() + hall, start.heading());
        Picture picture = view.picture();
        List<WallHeights.Pillar> pillars = new WallHeights(picture).pillars();
        if (pillars.isEmpty() || pillars.size() > OFFSETS.length) {
            String fault = "the start " + start.letter() + " shows " + pillars.size() + " pillars, not "
                    + (start.ordinal() + 1) + ", so it looks along no axis, or the walls are out of shape";
            session.unseen("start-direction", fault, view);
            throw new ProbeSession.Abandoned();
        }
        List<Hue> stripes =
                Hue.runs(IntStream.range(0, picture.width()).map(x -> picture.at(x, picture.height() / 2)), 1);
        sights.add(new Sight(
                start,
                Compass.values()[pillars.size() - 1],
                Compass.ofTexture(picture, 0.25, 0.75).orElse(null),
                pillars.get(0).left() + pillars.get(pillars.size() - 1).right() < 1,
                count(stripes, Hue.MAGENTA, Hue.CYAN) != count(stripes, Hue.CYAN, Hue.MAGENTA),
                count(stripes, Hue.MAGENTA, Hue.CYAN) > count(stripes, Hue.CYAN, Hue.MAGENTA),
                view));
    }

    private void judge(String check, Predicate<Sight> isFaulty, Function<Sight, String> fault, String otherwise) {
        List<Sight> faulty = sights.stream().filter(isFaulty).toList();
        session.report(
                check,
                faulty.stream().map(fault).distinct().toList(),
                otherwise,
                (faulty.isEmpty() ? sights : faulty).get(0).view);
    }

    private Optional<Sight> facing(Compass direction) {
        return sights.stream().filter(sight -> sight.faced == direction).findFirst();
    }

    private Compass expected(Compass faced) {
        return faced.turned(session.wallFaces ? 2 : 0);
    }

    private static String name(@Nullable Compass texture) {
        return texture == null ? "none of the textures" : texture.element;
    }

    private static long count(List<Hue> hues, Hue first, Hue next) {
        return IntStream.range(1, hues.size())
                .filter(i -> hues.get(i - 1) == first && hues.get(i) == next)
                .count();
    }
}
