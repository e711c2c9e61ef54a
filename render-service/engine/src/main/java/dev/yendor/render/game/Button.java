package dev.yendor.render.game;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a player can hold down. Outside the bonus dialect, only moving and turning do anything. */
public enum Button {
    FORWARD,
    BACK,
    LEFT,
    RIGHT,
    TURN_LEFT,
    TURN_RIGHT,
    LOOK_UP,
    LOOK_DOWN,
    RUN,
    JUMP,
    CROUCH,
    USE,
    FIRE,
    KNIFE,
    PISTOL,
    SHOTGUN;

    public static Optional<Button> named(String name) {
        return Stream.of(values())
                .filter(button -> button.toString().equals(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
