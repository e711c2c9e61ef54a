package dev.yendor.render.game;

import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One level in play: where everything is, and what may move where. */
public final class World {
    /** How near a body's middle may come to that of another body, or of a solid thing. */
    private static final double ELBOW_ROOM = 0.55;

    private final Level level;
    private final Grid grid;
    private final Player player;
    private final List<Enemy> enemies;
    private final List<Fireball> fireballs = new ArrayList<>();
    private final Doors doors = new Doors();
    private final Scent scent;
    private final BitSet taken = new BitSet();
    private final Set<Cue> cues = EnumSet.noneOf(Cue.class);
    private Inventory inventory;

    World(Level level, Inventory inventory) {
        this.level = level;
        this.inventory = inventory;
        grid = level.grid();
        player = new Player(level.start());
        scent = new Scent(grid);
        enemies = IntStream.range(0, grid.cells())
                .filter(cell -> grid.kind(cell).isEnemy())
                .mapToObj(cell -> new Enemy(grid, cell))
                .toList();
        refreshScent();
    }

    public Level level() {
        return level;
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
        return enemies;
    }

    public List<Fireball> fireballs() {
        return Collections.unmodifiableList(fireballs);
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

    Doors doors() {
        return doors;
    }

    Scent scent() {
        return scent;
    }

    void refreshScent() {
        scent.spread(grid.cell(player.x, player.y), cell -> isOpen(cell) && !isSolid(cell));
    }

    boolean isInSight(Body one, Body other) {
        return grid.isClear(one.x, one.y, other.x, other.y, this::isOpen);
    }

    /** Whether a body could walk straight to another without brushing a wall. */
    boolean hasRoomBetween(Body one, Body other) {
        for (int corner = 0; corner < 4; corner++) {
            double east = corner % 2 == 0 ? Body.RADIUS : -Body.RADIUS;
            double south = corner < 2 ? Body.RADIUS : -Body.RADIUS;
            if (!grid.isClear(one.x + east, one.y + south, other.x + east, other.y + south, this::isOpen)) {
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
            bumped |= isSolid(cell) && keepOff(body, grid.centreX(cell), grid.centreY(cell));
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

    private boolean isSolid(int cell) {
        return grid.kind(cell) == Tile.Kind.SOLID || grid.kind(cell) == Tile.Kind.SPRITE;
    }

    /** Everything but the player takes its turn. */
    void advance() {
        doors.slide(cell -> grid.kind(cell) == Tile.Kind.SECRET_DOOR
                || player.overlaps(grid, cell)
                || enemies.stream().anyMatch(enemy -> enemy.isAlive() && enemy.overlaps(grid, cell)));
        enemies.stream().filter(Enemy::isAlive).forEach(enemy -> enemy.act(this));
        fireballs.removeIf(fireball -> !fireball.fly(this));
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

    void launch(Fireball fireball) {
        fireballs.add(fireball);
        sound(Cue.FIREBALL);
    }

    void sound(Cue cue) {
        cues.add(cue);
    }

    /** The cues since the last call. */
    Set<Cue> takeCues() {
        Set<Cue> heard = EnumSet.copyOf(cues);
        cues.clear();
        return heard;
    }
}
