package dev.yendor.render.game;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** One level in play: where everything is, and what may move where. */
public final class World {
    /** How near a body's middle may come to that of another body, or of a solid thing. */
    private static final double ELBOW_ROOM = 0.55;

    private static final int MOST_BODIES = 10_000;

    private final Level level;
    private final Grid grid;
    private final Player player;
    private final List<Enemy> enemies = new ArrayList<>();
    private final List<Enemy> enemiesShown = Collections.unmodifiableList(enemies);
    private final List<Fireball> fireballs = new ArrayList<>();
    private final List<Fireball> fireballsShown = Collections.unmodifiableList(fireballs);
    private final Doors doors = new Doors();
    private final Scent scent;
    private final BitSet taken = new BitSet();
    private final IntPredicate open = this::isOpen;
    private final IntPredicate keptOpen = this::keepsDoorOpen;
    private Inventory inventory;
    private int thrown;

    /** A bit for each cue, by its ordinal. */
    private int cues;

    World(Level level, Inventory inventory) {
        this.level = level;
        this.inventory = inventory;
        grid = level.grid();
        player = new Player(level.start());
        scent = new Scent(grid);
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.kind(cell).isEnemy()) {
                enemies.add(new Enemy(grid, cell, grid.symbol(cell)));
            }
        }
        refreshScent();
    }

    public Grid grid() {
        return grid;
    }

    public boolean isBonus() {
        return level.dialect() == Dialect.BONUS;
    }

    public Player player() {
        return player;
    }

    public Inventory inventory() {
        return inventory;
    }

    /** The living and the dead. */
    public List<Enemy> enemies() {
        return enemiesShown;
    }

    public List<Fireball> fireballs() {
        return fireballsShown;
    }

    /** How far the door in a cell has slid aside, from 0 to 1. */
    public double opening(int cell) {
        return doors.opening(cell);
    }

    /** Whether the item that was in a cell has been picked up. */
    public boolean isTaken(int cell) {
        return taken.get(cell);
    }

    /** Whether the player has been near enough to a cell for it to be on the map. */
    public boolean isKnown(int cell) {
        return scent.isKnown(cell);
    }

    /** Whether a cell is floor, or a door that is out of the way. */
    public boolean isOpen(int cell) {
        return grid.kind(cell).isFloor() || grid.kind(cell).isDoor() && doors.isPassable(cell);
    }

    /** Whether the door in a cell is open or on its way there, so that using it would shut it. */
    public boolean isOpening(int cell) {
        return doors.isOpening(cell);
    }

    /** Whether a cell is a door that still needs a key. */
    public boolean isLocked(int cell) {
        return grid.kind(cell) == Tile.Kind.LOCKED_DOOR && !doors.isFreed(cell);
    }

    /** Brings in an enemy that is already hunting. {@code symbol} is a map character that the scene declares as one. */
    public void summon(int symbol, int cell) {
        var enemy = new Enemy(grid, cell, symbol);
        enemies.add(enemy);
        enemy.wake(this);
    }

    /** Moves the player to a place that has room for it. */
    public void place(double x, double y, double heading) {
        player.x = x;
        player.y = y;
        player.heading = Camera.normal(heading);
        refreshScent();
    }

    /** Puts back the item that was in a cell. */
    public void restock(int cell) {
        taken.clear(cell);
    }

    /** Adds to the score, without a sound. */
    public void award(int points) {
        give(Tile.Kind.POINTS, points);
    }

    /** Takes health without a wound. */
    public void drain(int health) {
        give(Tile.Kind.HEALTH, -health);
    }

    Doors doors() {
        return doors;
    }

    Scent scent() {
        return scent;
    }

    void refreshScent() {
        scent.spread(grid.cell(player.x, player.y), doors.passable());
    }

    /** Whether no wall and no shut door is between two bodies. */
    public boolean isInSight(Body one, Body other) {
        return isClear(one.x, one.y, other.x, other.y);
    }

    /** Whether no wall and no shut door is between two points of the map. */
    public boolean isClear(double fromX, double fromY, double toX, double toY) {
        return grid.isClear(fromX, fromY, toX, toY, open);
    }

    /** Whether a body could walk straight to another without brushing a wall. */
    boolean hasRoomBetween(Body one, Body other) {
        for (int corner = 0; corner < 4; corner++) {
            double east = corner % 2 == 0 ? Body.RADIUS : -Body.RADIUS;
            double south = corner < 2 ? Body.RADIUS : -Body.RADIUS;
            if (!isClear(one.x + east, one.y + south, other.x + east, other.y + south)) {
                return false;
            }
        }
        return true;
    }

    /** Moves by a fraction of a cell: along a wall that is in the way, and round a solid thing or another body. */
    void move(Body body, double east, double south) {
        double fromX = body.x;
        double fromY = body.y;
        slide(body, east, south);
        if (isBonus() && giveWay(body, fromX, fromY) && giveWay(body, fromX, fromY)) {
            // Wedged between two things, or one and a wall.
            body.x = fromX;
            body.y = fromY;
        }
    }

    /** One axis at a time, so a body stopped in one still moves in the other, and never cuts a corner. */
    private void slide(Body body, double east, double south) {
        body.x += fits(body.x + east, body.y) ? east : 0;
        body.y += fits(body.x, body.y + south) ? south : 0;
    }

    private boolean fits(double x, double y) {
        return isOpen(grid.cell(x - Body.RADIUS, y - Body.RADIUS))
                && isOpen(grid.cell(x + Body.RADIUS, y - Body.RADIUS))
                && isOpen(grid.cell(x - Body.RADIUS, y + Body.RADIUS))
                && isOpen(grid.cell(x + Body.RADIUS, y + Body.RADIUS));
    }

    /** Pushes a body back out of whatever it has walked into, and tells whether there was any. */
    private boolean giveWay(Body body, double fromX, double fromY) {
        boolean bumped = false;
        int here = grid.cell(fromX, fromY);
        for (int i = 0; i < 9; i++) {
            int cell = here + (i / 3 - 1) * grid.width() + i % 3 - 1;
            bumped |= isSolid(grid.kind(cell)) && keepOff(body, grid.centreX(cell), grid.centreY(cell));
        }
        for (Enemy enemy : enemies) {
            bumped |= enemy != body && enemy.isAlive() && keepOff(body, enemy.x, enemy.y);
        }
        return bumped | (body != player && keepOff(body, player.x, player.y));
    }

    private boolean keepOff(Body body, double x, double y) {
        double distance = body.distanceTo(x, y);
        if (distance >= ELBOW_ROOM - 1e-9) {
            return false;
        }
        double push = (ELBOW_ROOM - distance) / distance;
        slide(body, (body.x - x) * push, (body.y - y) * push);
        return true;
    }

    /** Whether a thing of this kind is in a body's way. */
    public static boolean isSolid(Tile.Kind kind) {
        return kind == Tile.Kind.SOLID || kind == Tile.Kind.SPRITE;
    }

    /** Everything but the player takes its turn. */
    void advance() {
        doors.slide(keptOpen);
        for (Enemy enemy : enemies) {
            if (enemy.isAlive()) {
                enemy.act(this);
            }
        }
        if (!fireballs.isEmpty()) {
            fireballs.removeIf(fireball -> !fireball.fly(this));
        }
    }

    private boolean keepsDoorOpen(int cell) {
        for (Enemy enemy : enemies) {
            if (enemy.isAlive() && enemy.overlaps(grid, cell)) {
                return true;
            }
        }
        return grid.kind(cell) == Tile.Kind.SECRET_DOOR || player.overlaps(grid, cell);
    }

    /** Picks up the item in a cell, unless there is no room for it. */
    void pickUp(int cell) {
        Inventory before = inventory;
        give(grid.kind(cell), grid.tile(cell).amount());
        if (!inventory.equals(before)) {
            taken.set(cell);
            sound(grid.kind(cell) == Tile.Kind.POINTS ? Cue.POINTS : Cue.PICKUP);
        }
    }

    void give(Tile.Kind item, int amount) {
        inventory = inventory.plus(item, amount);
    }

    void hold(Weapon weapon) {
        inventory = inventory.holding(weapon);
    }

    void hurt(int damage) {
        give(Tile.Kind.HEALTH, -damage);
        sound(Cue.HURT);
    }

    void launch(double x, double y, double heading, int damage) {
        fireballs.add(new Fireball(thrown++, x, y, heading, damage));
        sound(Cue.FIREBALL);
    }

    void sound(Cue cue) {
        cues |= 1 << cue.ordinal();
    }

    /** The cues since the last call. */
    int takeCues() {
        int heard = cues;
        cues = 0;
        return heard;
    }

    /** No fewer than {@link #save} writes. */
    int savedBytes() {
        return 256 + 40 * (enemies.size() + fireballs.size()) + doors.savedBytes() + 4 * (grid.cells() / Byte.SIZE);
    }

    void save(ByteBuffer out) {
        inventory.save(out);
        player.save(out);
        out.putInt(cues).putInt(enemies.size());
        enemies.forEach(enemy -> enemy.save(out));
        out.putInt(thrown).putInt(fireballs.size());
        fireballs.forEach(fireball -> fireball.save(out));
        SavedGame.putCells(out, taken);
        doors.save(out);
        scent.save(out);
    }

    /** For a world that is new. */
    void restore(SavedGame in) {
        inventory = Inventory.restore(in);
        player.restore(in, grid);
        cues = in.number(0, (1 << Cue.values().length) - 1);
        enemies.clear();
        for (int left = in.number(0, MOST_BODIES); left > 0; left--) {
            enemies.add(Enemy.restore(in, grid));
        }
        thrown = in.number(0, Integer.MAX_VALUE / 2);
        for (int left = in.number(0, MOST_BODIES); left > 0; left--) {
            fireballs.add(Fireball.restore(in, grid));
        }
        taken.or(in.cells(grid));
        doors.restore(in, grid);
        scent.restore(in);
    }
}
