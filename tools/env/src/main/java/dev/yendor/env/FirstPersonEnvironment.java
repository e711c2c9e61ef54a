package dev.yendor.env;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.cub.Camera;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.game.Inventory;
import dev.yendor.render.raycast.CellLabels;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.Command;
import dev.yendor.render.task.Course;
import dev.yendor.render.task.Episode;
import dev.yendor.render.task.Levels;
import dev.yendor.render.task.SceneLevels;
import dev.yendor.render.task.TaskLevels;
import dev.yendor.render.texture.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A task, or somebody's scene. */
final class FirstPersonEnvironment implements Environment {
    private static final List<Field> INFOS =
            List.of(Field.of("health", "int64"), Field.of("ammo", "int64"), Field.of("keys", "int64"));

    private final Levels levels;
    private final Screen screen;
    private long seed;
    private @Nullable Episode episode;

    /** The course that is known to have an exit. */
    private @Nullable Course winnable;

    private FirstPersonEnvironment(Levels levels, Screen screen) {
        this.levels = levels;
        this.screen = screen;
    }

    static Kind ofTask(TaskLevels levels, Screen screen) {
        return kind(levels.task() + " v" + levels.version() + " at difficulty " + levels.difficulty(), levels, screen);
    }

    static Kind ofScenes(List<SceneSource> sources, int turnLimit, boolean randomStart, Screen screen) {
        var sum = new CRC32();
        sources.forEach(source -> source.bundle().upload().files().values().stream()
                .sorted(Arrays::compare)
                .forEach(sum::update));
        var levels = new SceneLevels(
                sources.stream().map(source -> Course.of(source, turnLimit)).toList(), randomStart);
        return kind("scene " + HexFormat.of().toHexDigits((int) sum.getValue()), levels, screen);
    }

    private static Kind kind(String identity, Levels levels, Screen screen) {
        List<Field> observations = screen.layers().stream()
                .map(layer -> switch (layer) {
                    case COLOR -> Field.observed("color", "uint8", 0xff, screen.height(), screen.width(), 3);
                    case LABELS, MAP ->
                        Field.observed(
                                layer.toString(), "uint8", Label.values().length - 1, screen.height(), screen.width());
                    default -> Field.observed(layer.toString(), "uint16", 0xffff, screen.height(), screen.width());
                })
                .toList();
        List<String> actions = Command.ALL.stream().map(Command::toString).toList();
        List<Field> infos = new ArrayList<>(INFOS);
        if (levels instanceof SceneLevels) {
            infos.add(Field.of("scene", "int64"));
        }
        if (screen.pose()) {
            infos.add(Field.of("pose", "float64", 3));
        }
        return new Kind(
                identity,
                actions,
                observations,
                infos,
                levels instanceof SceneLevels,
                () -> new FirstPersonEnvironment(levels, screen));
    }

    private Episode episode() {
        return requireNonNull(episode, "the environment has not been reset");
    }

    private Course course(long wanted) {
        return episode != null && wanted == seed ? episode.course() : levels.course(wanted);
    }

    @Override
    public void reset(long next) {
        episode = levels.start(course(next), next);
        seed = next;
    }

    @Override
    public void resetAt(long next, double x, double y, double heading) {
        Episode placed = levels.start(course(next), next);
        Camera usual = placed.camera();
        placed.place(
                Double.isNaN(x) ? usual.x() : x,
                Double.isNaN(y) ? usual.y() : y,
                Double.isNaN(heading) ? usual.heading() : heading);
        episode = placed;
        seed = next;
    }

    @Override
    public byte[] map() {
        Grid grid = episode().game().world().grid();
        return ByteBuffer.allocate(2 * Integer.BYTES + grid.cells())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(grid.height())
                .putInt(grid.width())
                .put(CellLabels.of(grid, episode().action()))
                .array();
    }

    @Override
    public double step(int action) {
        return episode().step(Command.ALL.get(action));
    }

    @Override
    public int turn() {
        return episode().turn();
    }

    @Override
    public boolean isWon() {
        return episode().isWon();
    }

    @Override
    public boolean isTerminated() {
        return episode().isWon() || episode().isLost();
    }

    @Override
    public boolean isTruncated() {
        return episode().isOutOfTurns();
    }

    @Override
    public int oracleAction(Workspace workspace) {
        if (levels instanceof SceneLevels && episode().course() != winnable) {
            SceneLevels.requireExit(episode().course().firstLevel(), "the oracle has nowhere to go");
            winnable = episode().course();
        }
        return workspace.oracle().choose(episode()).ordinal();
    }

    @Override
    public void observe(Table observations, int row, Workspace workspace) {
        for (int column = 0; column < screen.layers().size(); column++) {
            workspace.draw(
                    episode(),
                    screen.layers().get(column),
                    screen.width(),
                    screen.height(),
                    observations.memory(),
                    observations.at(column, row));
        }
    }

    @Override
    public void report(Table infos, int row) {
        Inventory held = episode().inventory();
        infos.putLong(0, row, held.health());
        infos.putLong(1, row, held.ammo());
        infos.putLong(2, row, held.keys());
        int column = INFOS.size();
        if (levels instanceof SceneLevels scenes) {
            infos.putLong(column++, row, scenes.indexOf(seed));
        }
        if (screen.pose()) {
            Camera camera = episode().camera();
            infos.putDoubles(column, row, camera.x(), camera.y(), camera.heading());
        }
    }

    /** A size of 0 is that of the observations. */
    @Override
    public Picture render(int width, int height, Workspace workspace) {
        return workspace.picture(
                episode(), width == 0 ? screen.width() : width, height == 0 ? screen.height() : height);
    }

    @Override
    public byte[] save() {
        return episode().save();
    }

    @Override
    public void load(long next, byte[] state) {
        episode = course(next).restore(state);
        seed = next;
    }
}
