package dev.yendor.render.cub;

import java.util.Locale;

/** A moment in a game that makes a sound. */
public enum Cue {
    STEP,
    JUMP,
    DOOR,
    LOCKED,
    SECRET,
    POINTS,
    PICKUP,
    KNIFE,
    PISTOL,
    SHOTGUN,
    ALERT,
    FIREBALL,
    HIT,
    KILL,
    HURT,
    DEATH,
    EXIT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
