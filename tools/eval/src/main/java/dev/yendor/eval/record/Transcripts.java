package dev.yendor.eval.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.yendor.command.FailedException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every call of a run, in a file that only grows. A call is on the disk before anything is done with its reply, so a run
 * that is killed pays again only for the calls in flight. Threads may share this.
 */
public final class Transcripts implements AutoCloseable {
    private final RandomAccessFile file;
    private final Map<GameOf, List<Line>> lines = new HashMap<>();
    private final Map<String, Spent> spent = new HashMap<>();

    private record GameOf(String model, int index) {}

    private record Line(long start, int length) {}

    /** @throws FailedException if another process has the file, or a whole line of it is damaged */
    Transcripts(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "rw");
        if (file.getChannel().tryLock() == null) {
            file.close();
            throw new FailedException("Another 'yendor eval' is using " + path.getParent() + ".");
        }
        // Read through the same descriptor, since closing any other would give up the lock.
        var in = new BufferedInputStream(Channels.newInputStream(file.getChannel()));
        var line = new ByteArrayOutputStream();
        long start = 0;
        for (int next = in.read(), number = 1; next >= 0; next = in.read()) {
            line.write(next);
            if (next == '\n') {
                try {
                    index(RunFolder.JSON.readValue(line.toByteArray(), Call.class), new Line(start, line.size()));
                } catch (JsonProcessingException damaged) {
                    file.close();
                    throw new FailedException(
                            path + ", line " + number + ", is not a call: " + damaged.getOriginalMessage());
                }
                start += line.size();
                number++;
                line.reset();
            }
        }
        // What has no end was being written when the run died.
        file.setLength(start);
    }

    public synchronized void add(Call call) throws IOException {
        byte[] line = (RunFolder.JSON.writeValueAsString(call) + "\n").getBytes(UTF_8);
        long start = file.length();
        try {
            file.seek(start);
            file.write(line);
            file.getFD().sync();
        } catch (IOException full) {
            file.setLength(start);
            throw full;
        }
        index(call, new Line(start, line.length));
    }

    private void index(Call call, Line line) {
        lines.computeIfAbsent(new GameOf(call.model(), call.index()), first -> new ArrayList<>())
                .add(line);
        spent.merge(call.model(), Spent.on(call), Spent::plus);
    }

    /** One game's, in order. */
    public synchronized List<Call> of(String model, int index) throws IOException {
        List<Call> calls = new ArrayList<>();
        for (Line line : lines.getOrDefault(new GameOf(model, index), List.of())) {
            byte[] json = new byte[line.length];
            file.seek(line.start);
            file.readFully(json);
            calls.add(RunFolder.JSON.readValue(json, Call.class));
        }
        return calls;
    }

    public synchronized int count(String model, int index) {
        return lines.getOrDefault(new GameOf(model, index), List.of()).size();
    }

    public synchronized Spent spentBy(String model) {
        return spent.getOrDefault(model, Spent.NOTHING);
    }

    public synchronized Spent spent() {
        return spent.values().stream().reduce(Spent.NOTHING, Spent::plus);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
