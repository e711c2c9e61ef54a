package dev.yendor.render.task;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.CubFile;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Tile;
import dev.yendor.render.game.Game;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.game.World;
import dev.yendor.render.scene.Gallery;
import dev.yendor.render.scene.Scene;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.mission.Cast;
import dev.yendor.render.task.mission.Dungeon;
import dev.yendor.render.task.mission.Mission;
import dev.yendor.render.task.mission.Prizes;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** All that is fixed in an episode: the levels with their art, the rules and the rewards. Threads may share it. */
public final class Course {
    final List<Level> levels;
    final Mission mission;
    final Prizes prizes;
    private final int turnLimit;
    private final IntFunction<Scene> painter;
    private final AtomicReferenceArray<@Nullable Scene> scenes;

    private volatile int @Nullable [] startingCells;

    /** Apart, so that a process that draws nothing never makes it. */
    private static final class Art {
        static final Gallery SHARED = new Gallery(Cast.WALL_TEXTURES);
    }

    private Course(List<Level> levels, Mission mission, Prizes prizes, int turnLimit, IntFunction<Scene> painter) {
        this.levels = List.copyOf(levels);
        this.mission = mission;
        this.prizes = prizes;
        this.turnLimit = turnLimit;
        this.painter = painter;
        scenes = new AtomicReferenceArray<>(levels.size());
    }

    static Course of(Mission.Dealt dealt, Prizes prizes, int turnLimit) {
        Level level = CubFile.read(dealt.cub().getBytes(US_ASCII), Dialect.BONUS, Limits.DEFAULT)
                .level()
                .orElseThrow();
        return new Course(List.of(level), dealt.mission(), prizes, turnLimit, only -> Art.SHARED.dress(level));
    }

    /** Anybody's scene, played by the rules of the window and rewarded like the gauntlet. It is won at its last exit. */
    public static Course of(SceneSource source, int turnLimit) {
        return of(source.levels(), source::decode, turnLimit);
    }

    /** The same, for a scene whose levels have all been decoded. */
    public static Course of(List<Scene> decoded, int turnLimit) {
        return of(decoded.stream().map(Scene::level).toList(), decoded::get, turnLimit);
    }

    private static Course of(List<Level> levels, IntFunction<Scene> painter, int turnLimit) {
        return new Course(levels, new Dungeon(Inventory.START), new Prizes(0.5, 0.05, 0.02), turnLimit, painter);
    }

    public Level firstLevel() {
        return levels.get(0);
    }

    public int turnLimit() {
        return turnLimit;
    }

    public Episode start() {
        var game = new Game(levels, mission.inventory());
        mission.direct(game.world(), 0);
        return new Episode(this, game, 0);
    }

    /**
     * The episode that {@link Episode#save} wrote on this course.
     *
     * @throws BadInputException if it is no such thing
     */
    public Episode restore(byte[] saved) {
        ByteBuffer in = ByteBuffer.wrap(saved);
        int turn = saved.length < Integer.BYTES ? -1 : in.getInt();
        if (turn < 0 || turn > turnLimit) {
            throw new BadInputException(Fault.of("bad-snapshot", "the snapshot's turn is not one of this game's"));
        }
        return new Episode(this, Game.restore(levels, mission.inventory(), in), turn);
    }

    /** The bare floor that can be walked to from the start without a key. */
    int[] startingCells() {
        int[] cells = startingCells;
        if (cells == null) {
            World world = start().game().world();
            cells = new Navigator()
                    .reachable(world)
                    .filter(cell -> world.grid().kind(cell) == Tile.Kind.FLOOR)
                    .toArray();
            startingCells = cells;
        }
        return cells;
    }

    Scene scene(int level) {
        Scene scene = scenes.get(level);
        if (scene == null) {
            scene = painter.apply(level);
            scenes.set(level, scene);
        }
        return scene;
    }
}
