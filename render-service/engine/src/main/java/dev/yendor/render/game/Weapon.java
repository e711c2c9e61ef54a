package dev.yendor.render.game;

import dev.yendor.render.cub.Cue;
import java.util.Locale;

public enum Weapon {
    KNIFE(Button.KNIFE, Cue.KNIFE, 20, 1.4, 0.1, 0, 24),
    PISTOL(Button.PISTOL, Cue.PISTOL, 20, 24, 0, 1, 20),
    SHOTGUN(Button.SHOTGUN, Cue.SHOTGUN, 70, 12, 0.09, 2, 48);

    final Button button;
    final Cue cue;
    final int damage;
    final double range;

    /** How much wider the shot gets to each side, for each cell that it flies. One that spreads hits all in its way. */
    final double spread;

    final int ammo;
    final int ticks;

    Weapon(Button button, Cue cue, int damage, double range, double spread, int ammo, int ticks) {
        this.button = button;
        this.cue = cue;
        this.damage = damage;
        this.range = range;
        this.spread = spread;
        this.ammo = ammo;
        this.ticks = ticks;
    }

    /** Pellets thin out with distance. */
    int damageAt(double distance) {
        return this == SHOTGUN ? (int) Math.ceil(damage * Math.min(1, 1.25 * (1 - distance / range))) : damage;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
