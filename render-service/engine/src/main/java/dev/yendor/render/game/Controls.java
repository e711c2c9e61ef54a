package dev.yendor.render.game;

import java.util.EnumSet;
import java.util.Set;

/** Gathers keys and mouse motion as they happen, and deals them out a tick at a time. No tap is too short to count. */
public final class Controls {
    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private final Set<Button> tapped = EnumSet.noneOf(Button.class);
    private double turn;
    private double look;

    public void press(Button button) {
        if (held.add(button)) {
            tapped.add(button);
        }
    }

    public void release(Button button) {
        held.remove(button);
    }

    /** From now on exactly these are held. */
    public void hold(Set<Button> buttons) {
        held.retainAll(buttons);
        buttons.forEach(this::press);
    }

    public void aim(double right, double up) {
        turn += right;
        look += up;
    }

    public Input take() {
        tapped.addAll(held);
        var input = new Input(tapped, turn, look);
        tapped.clear();
        turn = 0;
        look = 0;
        return input;
    }
}
