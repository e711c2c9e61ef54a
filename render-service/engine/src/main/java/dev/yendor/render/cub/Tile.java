package dev.yendor.render.cub;

import org.jspecify.annotations.Nullable;

/**
 * What a map character stands for.
 *
 * @param amount what an item gives, or an enemy's health
 * @param damage what a trap or an enemy takes from the player
 * @param texture absent where the wall elements, or none, give the look
 */
public record Tile(
        Kind kind, int amount, int damage, @Nullable Reference texture) {

    /** What a tile does. Those from {@link #SPRITE} on are things that stand on the floor. */
    public enum Kind {
        VOID,
        WALL,
        SECRET_DOOR,
        LOCKED_DOOR,
        DOOR,
        FLOOR,
        SPRITE,
        SOLID,
        DECOR,
        POINTS,
        HEALTH,
        AMMO,
        KEY,
        SHOTGUN,
        TRAP,
        EXIT,
        MELEE,
        RANGED;

        /** Whether a camera may stand here. */
        public boolean isFloor() {
            return compareTo(FLOOR) >= 0;
        }

        public boolean isThing() {
            return compareTo(SPRITE) >= 0;
        }

        public boolean isDoor() {
            return this == DOOR || this == LOCKED_DOOR || this == SECRET_DOOR;
        }

        public boolean isItem() {
            return compareTo(POINTS) >= 0 && compareTo(SHOTGUN) <= 0;
        }

        public boolean isEnemy() {
            return this == MELEE || this == RANGED;
        }

        /** Whether a moving camera may pass, with the doors in plain sight opening for it. */
        public boolean isPassable() {
            return compareTo(LOCKED_DOOR) >= 0;
        }
    }

    static Tile of(Kind kind, @Nullable Reference texture) {
        return new Tile(kind, 0, 0, texture);
    }
}
