package dev.yendor.render.art;

import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A texture that {@code builtin:NAME} stands for. {@code NAME:7} is a variant of it, with its colours turned and its
 * grain reseeded. Stored scenes depend on these pixels, so a name's picture may never change.
 */
public final class Builtin {
    private static final Pattern NAME = Pattern.compile("([a-z-]+)(?::(\\d{1,9}))?");

    /** Successive variants are this far apart on the colour wheel, which spreads any number of them evenly. */
    private static final double GOLDEN_ANGLE = 137.5;

    private static final Map<String, Builtin> ALL = new LinkedHashMap<>();

    private final int width;
    private final int height;
    private final IntFunction<Picture> painter;
    private final int variant;

    private interface Texels {
        int at(Surfaces surfaces, int x, int y);
    }

    static {
        surface("brick", Surfaces::brick);
        surface("stone", Surfaces::stone);
        surface("wood", Surfaces::wood);
        surface("metal", Surfaces::metal);
        surface("sandstone", Surfaces::sandstone);
        surface("moss", Surfaces::moss);
        surface("rock", Surfaces::rock);
        surface("panel", Surfaces::panel);
        surface("books", Surfaces::books);
        surface("banner", Surfaces::banner);
        surface("hull", Surfaces::hull);
        surface("door", Surfaces::door);
        surface("gate", Surfaces::gate);
        surface("tile", Surfaces::tile);
        surface("cobble", Surfaces::cobble);
        surface("grass", Surfaces::grass);
        surface("carpet", Surfaces::carpet);
        surface("plaster", Surfaces::plaster);
        surface("grate", Surfaces::grate);
        sky("sky", Sky.DAY);
        sky("dusk", Sky.DUSK);
        sky("night", Sky.NIGHT);
        sprite("barrel", 1, Scenery::barrel);
        sprite("pillar", 1, Scenery::pillar);
        sprite("tree", 1, Scenery::tree);
        sprite("plant", 1, Scenery::plant);
        sprite("lamp", 1, Scenery::lamp);
        sprite("bones", 1, Scenery::bones);
        sprite("torch", 4, Scenery::torch);
        sprite("spikes", 4, Scenery::spikes);
        sprite("portal", 4, Scenery::portal);
        sprite("coin", Treasure.FRAMES, Treasure::coin);
        sprite("gem", Treasure.FRAMES, Treasure::gem);
        sprite("key", Treasure.FRAMES, Treasure::key);
        sprite("amulet", Treasure.FRAMES, Treasure::amulet);
        sprite("medkit", Treasure.FRAMES, Treasure::medkit);
        sprite("potion", Treasure.FRAMES, Treasure::potion);
        sprite("ammo", Treasure.FRAMES, Treasure::ammo);
        sprite("shotgun", Treasure.FRAMES, Treasure::shotgun);
        sprite("goblin", Creatures.FRAMES, Creatures::goblin);
        sprite("wraith", Creatures.FRAMES, Creatures::wraith);
        sprite("demon", Creatures.FRAMES, Creatures::demon);
        sprite("fireball", 2, Creatures::fireball);
        sprite("held-knife", Arms.FRAMES, Arms::knife);
        sprite("held-pistol", Arms.FRAMES, Arms::pistol);
        sprite("held-shotgun", Arms.FRAMES, Arms::shotgun);
    }

    private Builtin(int width, int height, IntFunction<Picture> painter, int variant) {
        this.width = width;
        this.height = height;
        this.painter = painter;
        this.variant = variant;
    }

    public static Optional<Builtin> named(String name) {
        Matcher parts = NAME.matcher(name);
        Builtin plain = parts.matches() ? ALL.get(parts.group(1)) : null;
        if (plain == null || parts.group(2) == null) {
            return Optional.ofNullable(plain);
        }
        return Optional.of(new Builtin(plain.width, plain.height, plain.painter, Integer.parseInt(parts.group(2))));
    }

    public static List<String> names() {
        return List.copyOf(ALL.keySet());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A new copy of the picture. */
    public Picture paint() {
        Picture picture = painter.apply(variant);
        int[] pixels = picture.pixels();
        if (variant > 0) {
            Arrays.setAll(pixels, i -> pixels[i] == 0 ? 0 : Colors.turn(pixels[i], variant * GOLDEN_ANGLE % 360));
        }
        return picture;
    }

    private static void surface(String name, Texels pattern) {
        int side = Surfaces.SIDE;
        IntFunction<Picture> painter = variant -> {
            var surfaces = new Surfaces(variant);
            var picture = new Picture(side, side);
            Arrays.setAll(picture.pixels(), i -> pattern.at(surfaces, i % side, i / side) | Picture.OPAQUE);
            return picture;
        };
        ALL.put(name, new Builtin(side, side, painter, 0));
    }

    private static void sky(String name, Sky sky) {
        ALL.put(name, new Builtin(Sky.WIDTH, Sky.HEIGHT, sky::paint, 0));
    }

    private static void sprite(String name, int frames, ObjIntConsumer<Sketch> artist) {
        ALL.put(name, new Builtin(frames * Sketch.SIDE, Sketch.SIDE, variant -> Sketch.strip(frames, artist), 0));
    }
}
