package dev.yendor.cli.scene;

import dev.yendor.render.game.Button;
import dev.yendor.render.game.Controls;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Map;
import java.util.Optional;

/** Turns keys into buttons. */
final class Keyboard extends KeyAdapter {
    private static final Map<Integer, Button> BUTTONS = Map.ofEntries(
            Map.entry(KeyEvent.VK_W, Button.FORWARD),
            Map.entry(KeyEvent.VK_S, Button.BACK),
            Map.entry(KeyEvent.VK_A, Button.LEFT),
            Map.entry(KeyEvent.VK_D, Button.RIGHT),
            Map.entry(KeyEvent.VK_LEFT, Button.TURN_LEFT),
            Map.entry(KeyEvent.VK_RIGHT, Button.TURN_RIGHT),
            Map.entry(KeyEvent.VK_UP, Button.LOOK_UP),
            Map.entry(KeyEvent.VK_DOWN, Button.LOOK_DOWN),
            Map.entry(KeyEvent.VK_SHIFT, Button.RUN),
            Map.entry(KeyEvent.VK_SPACE, Button.JUMP),
            Map.entry(KeyEvent.VK_C, Button.CROUCH),
            Map.entry(KeyEvent.VK_E, Button.USE),
            Map.entry(KeyEvent.VK_F, Button.FIRE),
            Map.entry(KeyEvent.VK_1, Button.KNIFE),
            Map.entry(KeyEvent.VK_2, Button.PISTOL),
            Map.entry(KeyEvent.VK_3, Button.SHOTGUN));

    private final Controls controls;
    private final Runnable onEscape;
    private final Runnable onTab;

    Keyboard(Controls controls, Runnable onEscape, Runnable onTab) {
        this.controls = controls;
        this.onEscape = onEscape;
        this.onTab = onTab;
    }

    @Override
    public void keyPressed(KeyEvent key) {
        switch (key.getKeyCode()) {
            case KeyEvent.VK_ESCAPE -> onEscape.run();
            case KeyEvent.VK_TAB -> onTab.run();
            default -> Optional.ofNullable(BUTTONS.get(key.getKeyCode())).ifPresent(controls::press);
        }
    }

    @Override
    public void keyReleased(KeyEvent key) {
        Optional.ofNullable(BUTTONS.get(key.getKeyCode())).ifPresent(controls::release);
    }
}
