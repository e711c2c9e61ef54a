package dev.yendor.env;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Does with a batch of one what the Python package does, through the shared memory. */
final class Trainer {
    final Batch batch;
    private final ByteBuffer memory;
    private final Environment.Kind kind;

    Trainer(Path folder, String game, String flags) throws IOException {
        kind = new Environments().kind(game, Flags.read(flags == null ? List.of() : List.of(flags.split(" "))));
        try (FileChannel file = FileChannel.open(
                Files.createTempFile(folder, "", ""), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            batch = new Batch(kind, 1, 1, file);
            memory = file.map(FileChannel.MapMode.READ_WRITE, 0, file.size()).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    Trainer reset(long seed) {
        memory.putLong(control("seed"), seed);
        return order(-1);
    }

    Trainer restore(byte[] snapshot) {
        batch.load(0, snapshot);
        return order(-2);
    }

    /** Returns the turn of the win, or -1 if the episode ends without one. */
    long playOracle() {
        while (memory.get(control("terminated")) + memory.get(control("truncated")) == 0) {
            batch.consultOracle();
            batch.run(0);
        }
        return memory.get(control("won")) == 1 ? memory.getLong(control("turn")) : -1;
    }

    byte[] observation() {
        byte[] bytes = new byte[(int) kind.observations().get(0).bytes()];
        memory.get((int) batch.layout().slots().get(0).get(0).offset(), bytes);
        return bytes;
    }

    private Trainer order(long order) {
        memory.putLong(control("order"), order);
        batch.run(0);
        return this;
    }

    private int control(String name) {
        return (int) batch.layout().controls().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow()
                .offset();
    }
}
