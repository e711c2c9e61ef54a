package dev.yendor.env;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.game.Inventory;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.task.Command;
import dev.yendor.render.task.Course;
import dev.yendor.render.task.Episode;
import dev.yendor.render.task.TaskLevels;
import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.LongFunction;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A task, or somebody's scene. */
final class FirstPersonEnvironment implements Environment {
    private static final List<Field> INFOS =
            List.of(Field.of("health", "int64"), Field.of("ammo", "int64"), Field.of("keys", "int64"));

    private final LongFunction<Course> courses;
    private final Screen screen;
    private long seed;
    private @Nullable Episode episode;

    private FirstPersonEnvironment(LongFunction<Course> courses, Screen screen) {
        this.courses = courses;
        this.screen = screen;
    }

    static Kind ofTask(TaskLevels levels, Screen screen) {
        return kind(
                levels.task() + " v" + levels.version() + " at difficulty " + levels.difficulty(),
                levels::course,
                screen);
    }

    static Kind ofScene(SceneSource source, int turnLimit, Screen screen) {
        source.verify();
        var sum = new CRC32();
        source.bundle().upload().files().values().stream()
                .sorted(Arrays::compare)
                .forEach(sum::update);
        Course course = Course.of(source, turnLimit);
        return kind("scene " + HexFormat.of().toHexDigits((int) sum.getValue()), seed -> course, screen);
    }

    private static Kind kind(String identity, LongFunction<Course> courses, Screen screen) {
        List<Field> observations = screen.layers().stream()
                .map(layer -> switch (layer) {
                    case COLOR -> Field.observed("color", "uint8", 0xff, screen.height(), screen.width(), 3);
                    case LABELS ->
                        Field.observed("labels", "uint8", Label.values().length - 1, screen.height(), screen.width());
                    default -> Field.observed(layer.toString(), "uint16", 0xffff, screen.height(), screen.width());
                })
                .toList();
        List<String> actions = Command.ALL.stream().map(Command::toString).toList();
        return new Kind(identity, actions, observations, INFOS, () -> new FirstPersonEnvironment(courses, screen));
    }

    private Episode episode() {
        return requireNonNull(episode, "the environment has not been reset");
    }

    private Course course(long wanted) {
        return episode != null && wanted == seed ? episode.course() : courses.apply(wanted);
    }

    @Override
    public void reset(long next) {
        episode = course(next).start();
        seed = next;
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
