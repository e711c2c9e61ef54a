package dev.yendor.render.hud;

import dev.yendor.render.chart.Minimap;
import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Placement;

/** The HUD of a player who has just arrived, for frames that are rendered outside a game. */
public final class StillHud implements Action {
    private final Action under;
    private final Grid grid;
    private final Camera camera;

    private StillHud(Action under, Grid grid, Camera camera) {
        this.under = under;
        this.grid = grid;
        this.camera = camera;
    }

    /** The action itself, unless the level has the {@code HUD} element. */
    public static Action over(Action action, Level level, Camera camera) {
        return level.header().hud() ? new StillHud(action, level.grid(), camera) : action;
    }

    @Override
    public double opening(int cell) {
        return under.opening(cell);
    }

    @Override
    public int frame(int cell) {
        return under.frame(cell);
    }

    @Override
    public void place(Placement screen) {
        under.place(screen);
        var hud = new Hud();
        hud.pinWeapon(screen, Inventory.START.weapon(), 0, 0);
        hud.pinPanels(screen, Inventory.START);
        var map = new Minimap(grid);
        map.centre(camera, cell -> true);
        map.pin(screen);
    }
}
