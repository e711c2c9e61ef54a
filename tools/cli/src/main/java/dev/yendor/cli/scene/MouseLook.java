package dev.yendor.cli.scene;

import dev.yendor.render.game.Button;
import dev.yendor.render.game.Controls;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** A click takes the mouse: the pointer is hidden and kept near the middle, its motion aims, and its buttons act. */
final class MouseLook extends MouseAdapter {
    private static final double DEGREES_A_PIXEL = 0.14;

    private final Component view;
    private final Controls controls;
    private @Nullable Robot robot;
    private @Nullable Point last;
    private boolean returning;

    MouseLook(Component view, Controls controls) {
        this.view = view;
        this.controls = controls;
    }

    void letGo() {
        last = null;
        view.setCursor(null);
    }

    @Override
    public void mousePressed(MouseEvent click) {
        if (last != null) {
            controls.press(button(click));
            return;
        }
        last = click.getPoint();
        returning = false;
        var blank = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        view.setCursor(view.getToolkit().createCustomCursor(blank, new Point(), "none"));
        try {
            robot = new Robot();
        } catch (AWTException forbidden) {
            // Aiming still works until the pointer leaves the window.
            robot = null;
        }
    }

    @Override
    public void mouseReleased(MouseEvent click) {
        controls.release(button(click));
    }

    @Override
    public void mouseMoved(MouseEvent motion) {
        if (last == null) {
            return;
        }
        Point at = motion.getPoint();
        var middle = new Point(view.getWidth() / 2, view.getHeight() / 2);
        boolean isNear = at.distance(middle) < Math.min(middle.x, middle.y) / 3.0;
        // The pointer's own return to the middle is reported as motion too.
        if (!(returning && isNear)) {
            controls.aim(DEGREES_A_PIXEL * (at.x - last.x), DEGREES_A_PIXEL * (last.y - at.y));
        }
        last = at;
        returning = !isNear && robot != null;
        if (!isNear && robot != null) {
            robot.mouseMove(view.getLocationOnScreen().x + middle.x, view.getLocationOnScreen().y + middle.y);
        }
    }

    @Override
    public void mouseDragged(MouseEvent motion) {
        mouseMoved(motion);
    }

    @Override
    public void mouseExited(MouseEvent motion) {
        mouseMoved(motion);
    }

    private static Button button(MouseEvent click) {
        return click.getButton() == MouseEvent.BUTTON1 ? Button.FIRE : Button.USE;
    }
}
