package dev.yendor.render.hud;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.game.Inventory;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.texture.Picture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HudTest {
    /** A picture on the screen, and how many pixels each of its dots is wide. */
    private record Pinned(double left, double top, double wide, double high, double pixelsADot) {}

    private record Screen(int width, int height, List<Pinned> pinned) implements Placement {
        @Override
        public void stand(Picture picture, int frame, double x, double y, double size, double lift, Label label) {
            throw new AssertionError("the HUD puts nothing in the scene");
        }

        @Override
        public void pin(Picture picture, int frame, double left, double top, double wide, double high) {
            pinned.add(new Pinned(left, top, wide, high, wide / picture.width()));
        }
    }

    private static List<Pinned> pinnedOn(int width) {
        var screen = new Screen(width, width * 3 / 4, new ArrayList<>());
        var hud = new Hud();
        hud.pinPanels(screen, Inventory.START);
        hud.pinMessage(screen, "You died", "Fire to try the level again");
        Caption.pin(screen, List.of("Turn 120  turn-right", "Level 2 of 3  Holding the amulet"));
        return screen.pinned;
    }

    @Test
    void textIsOnTheScreenAndNeverShrunkBelowAPixelADot() {
        for (int width = 4; width < 700; width += 12) {
            double right = width;
            double bottom = width * 3 / 4;
            assertThat(pinnedOn(width)).as("at a width of %d", width).allSatisfy(text -> {
                assertThat(text.pixelsADot).isGreaterThanOrEqualTo(1);
                assertThat(text.left).isBetween(-0.5 * text.wide, right);
                assertThat(text.top + text.high).isBetween(0.0, bottom + 1e-9);
            });
        }
    }

    @Test
    void aScreenThatIsTooSmallForItsTextsShowsFewer() {
        assertThat(pinnedOn(640))
                .hasSizeGreaterThanOrEqualTo(3)
                .hasSizeGreaterThan(pinnedOn(4).size());
    }
}
