package dev.yendor.env;

import dev.yendor.render.cub.Limits;
import dev.yendor.render.frame.FrameSpec;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Environments of one kind, which take their orders from the shared memory and leave their results in it. */
final class Batch {
    /** Orders that are not actions: start the seed's game, show the game as it is, leave its row alone, or start at a pose. */
    private static final int RESET = -1;

    private static final int SHOW = -2;
    private static final int SKIP = -3;
    private static final int RESET_AT = -4;

    /** A client can keep two steps' observations without copying them, and copy out of the third. */
    private static final int SLOTS = 3;

    private static final List<Field> CONTROLS = List.of(
            Field.of("order", "int64"),
            Field.of("reward", "float64"),
            Field.of("terminated", "bool"),
            Field.of("truncated", "bool"),
            Field.of("seed", "uint64"),
            Field.of("turn", "int64"),
            Field.of("won", "bool"),
            Field.of("start", "float64", 3));
    private static final int ORDER = 0;
    private static final int REWARD = 1;
    private static final int TERMINATED = 2;
    private static final int TRUNCATED = 3;
    private static final int SEED = 4;
    private static final int TURN = 5;
    private static final int WON = 6;
    private static final int START = 7;

    private final Environment.Kind kind;
    private final List<Environment> environments;
    private final Workers workers;

    /** The seed of each game. The client writes the shared one before a reset, which may yet be refused. */
    private final long[] seeds;

    private final Table controls;
    private final Table infos;
    private final List<Table> slots = new ArrayList<>();

    /** What a client needs to know. */
    record Layout(
            List<String> actions,
            boolean takesStart,
            List<Table.Column> controls,
            List<Table.Column> infos,
            List<List<Table.Column>> slots) {}

    Batch(Environment.Kind kind, int count, int threads, FileChannel memory) throws IOException {
        this.kind = kind;
        controls = new Table(memory, CONTROLS, count);
        infos = new Table(memory, kind.infos(), count);
        while (slots.size() < SLOTS) {
            slots.add(new Table(memory, kind.observations(), count));
        }
        environments = Stream.generate(kind.maker()).limit(count).toList();
        seeds = new long[count];
        workers = new Workers(threads, count);
    }

    Layout layout() {
        return new Layout(
                kind.actions(),
                kind.takesStart(),
                controls.columns(),
                infos.columns(),
                slots.stream().map(Table::columns).toList());
    }

    /** Carries out every row's order, and draws into a slot. */
    void run(int slot) {
        Table observations = slots.get(slot);
        workers.forEachRow((workspace, row) -> run(row, observations, workspace));
    }

    private void run(int row, Table observations, Workspace workspace) {
        Environment environment = environments.get(row);
        int order = (int) controls.getLong(ORDER, row);
        if (order == SKIP) {
            return;
        }
        if (order == RESET || order == RESET_AT) {
            long seed = controls.getLong(SEED, row);
            controls.putLong(SEED, row, seeds[row]);
            if (order == RESET) {
                environment.reset(seed);
            } else {
                environment.resetAt(
                        seed,
                        controls.getDouble(START, row, 0),
                        controls.getDouble(START, row, 1),
                        controls.getDouble(START, row, 2));
            }
            setSeed(row, seed);
        }
        double reward = order == RESET || order == RESET_AT || order == SHOW ? 0 : environment.step(order);
        controls.memory().putDouble(controls.at(REWARD, row), reward);
        controls.putFlag(TERMINATED, row, environment.isTerminated());
        controls.putFlag(TRUNCATED, row, environment.isTruncated());
        controls.putLong(TURN, row, environment.turn());
        controls.putFlag(WON, row, environment.isWon());
        environment.report(infos, row);
        environment.observe(observations, row, workspace);
    }

    /** Leaves the oracle's actions as the orders. */
    void consultOracle() {
        workers.forEachRow((workspace, row) ->
                controls.putLong(ORDER, row, environments.get(row).oracleAction(workspace)));
    }

    byte[] save(int row) {
        return Snapshot.write(
                kind.identity(),
                controls.getLong(SEED, row),
                environments.get(row).save());
    }

    void load(int row, byte[] bytes) {
        Snapshot snapshot = Snapshot.read(kind.identity(), bytes);
        environments.get(row).load(snapshot.seed(), snapshot.state());
        setSeed(row, snapshot.seed());
    }

    private void setSeed(int row, long seed) {
        seeds[row] = seed;
        controls.putLong(SEED, row, seed);
    }

    byte[] map(int row) {
        return environments.get(row).map();
    }

    byte[] render(int row, int width, int height) {
        FrameSpec.checkSize(width == 0 ? 1 : width, height == 0 ? 1 : height, Limits.DEFAULT);
        return workers.workspace().pack(environments.get(row).render(width, height, workers.workspace()));
    }
}
