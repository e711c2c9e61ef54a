package dev.yendor.render.raycast;

import dev.yendor.render.cub.Tile;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The values of the labels layer. Data sets depend on their order, so a new one goes last. */
public enum Label {
    CEILING(0x87ceeb),
    FLOOR(0x6b4f2a),
    WALL_NO(0xe6194b),
    WALL_SO(0x3cb44b),
    WALL_WE(0x4363d8),
    WALL_EA(0xf58231),
    SPRITE(0xffe119),
    WALL_OTHER(0x9a9a9a),
    DOOR(0x911eb4),
    SECRET_DOOR(0xdcbeff),
    SCENERY(0x808000),
    ITEM(0x42d4f4),
    TRAP(0x800000),
    EXIT(0xaaffc3),
    ENEMY(0xf032e6),
    PROJECTILE(0xffd8b1),
    HUD(0x000000),
    PROP(0x469990);

    private final int color;

    Label(int color) {
        this.color = color;
    }

    /** The name of each value, by its number. */
    public static List<String> names() {
        return Stream.of(values())
                .map(label -> label.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    /** Red, green and blue for each value, so that a labels file is also a picture. */
    public static byte[] palette() {
        ByteBuffer palette = ByteBuffer.allocate(3 * values().length);
        for (Label label : values()) {
            palette.put((byte) (label.color >> 16)).putShort((short) label.color);
        }
        return palette.array();
    }

    /** The colour that shows this label, as {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    public static Label of(Tile.Kind kind) {
        return switch (kind) {
            case VOID, WALL -> WALL_OTHER;
            case SECRET_DOOR -> SECRET_DOOR;
            case LOCKED_DOOR, DOOR -> DOOR;
            case FLOOR -> FLOOR;
            case SPRITE -> SPRITE;
            case SOLID, DECOR -> SCENERY;
            case POINTS, HEALTH, AMMO, KEY, SHOTGUN -> ITEM;
            case TRAP -> TRAP;
            case EXIT -> EXIT;
            case MELEE, RANGED -> ENEMY;
        };
    }
}
