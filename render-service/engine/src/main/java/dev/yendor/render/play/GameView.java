package dev.yendor.render.play;

import dev.yendor.render.art.Builtin;
import dev.yendor.render.chart.Minimap;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.game.Enemy;
import dev.yendor.render.game.Fireball;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.World;
import dev.yendor.render.hud.Hud;
import dev.yendor.render.raycast.Action;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.raycast.Placement;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.texture.Picture;

/** Shows one level of a game as it stands. */
final class GameView implements Action {
    private static final int TICKS_A_FRAME = 9;
    private static final int WOUND_TICKS = 14;
    private static final int MESSAGE_TICKS = 2 * Game.TICKS_A_SECOND;
    private static final double FIREBALL_SIZE = 0.3;
    private static final double FIREBALL_LIFT = 0.33;
    private static final Picture FIREBALL =
            Builtin.named("fireball").orElseThrow().paint();

    private final Game game;
    private final Scene scene;
    private final Hud hud = new Hud();
    private final Minimap map;

    GameView(Game game, Scene scene) {
        this.game = game;
        this.scene = scene;
        map = new Minimap(scene.level().grid());
    }

    @Override
    public double opening(int cell) {
        return game.world().opening(cell);
    }

    @Override
    public int frame(int cell) {
        World world = game.world();
        return world.isTaken(cell) || world.grid().kind(cell).isEnemy() ? GONE : beat() + cell % 7;
    }

    @Override
    public void place(Placement screen) {
        World world = game.world();
        map.centre(world.player().camera(), world::isKnown);
        for (Enemy enemy : world.enemies()) {
            Picture picture = scene.thing(enemy.symbol());
            Enemy.Pose pose = enemy.pose(game.tick());
            // A picture with too few frames for a pose shows its first, but has nothing to leave behind.
            if (pose.ordinal() < picture.frames() || enemy.isAlive()) {
                int frame = pose.ordinal() < picture.frames() ? pose.ordinal() : 0;
                screen.stand(picture, frame, enemy.x(), enemy.y(), 1, 0, Label.ENEMY);
            }
            if (enemy.isHunting()) {
                map.mark(enemy.x(), enemy.y(), 0xf03838);
            }
        }
        for (Fireball ball : world.fireballs()) {
            screen.stand(FIREBALL, beat(), ball.x(), ball.y(), FIREBALL_SIZE, FIREBALL_LIFT, Label.PROJECTILE);
        }
        if (game.phase() == Game.Phase.DEAD
                || game.ticksSince(Cue.HURT) < WOUND_TICKS && game.phase() == Game.Phase.PLAYING) {
            hud.pinWound(screen);
        }
        if (game.phase() == Game.Phase.PLAYING) {
            hud.pinWeapon(
                    screen,
                    world.inventory().weapon(),
                    game.recoil(),
                    world.player().strides());
        }
        hud.pinPanels(screen, world.inventory());
        map.pin(screen);
        pinMessage(screen);
    }

    private void pinMessage(Placement screen) {
        String name = scene.level().header().name();
        if (game.phase() == Game.Phase.DEAD) {
            hud.pinMessage(screen, "You died", "Fire to try the level again");
        } else if (game.phase() == Game.Phase.WON) {
            hud.pinMessage(
                    screen, "You won!", "Score " + game.world().inventory().score() + ". Fire to play again");
        } else if (game.ticksSince(Cue.LOCKED) < MESSAGE_TICKS) {
            hud.pinMessage(screen, "Locked", "Find a key");
        } else if (game.ticksSince(Cue.SECRET) < MESSAGE_TICKS) {
            hud.pinMessage(screen, "A secret!", "");
        } else if (game.ticksInPhase() < MESSAGE_TICKS && !name.isEmpty()) {
            hud.pinMessage(screen, name, "Level " + (game.level() + 1));
        }
    }

    private int beat() {
        return (int) (game.tick() / TICKS_A_FRAME % (1 << 24));
    }
}
