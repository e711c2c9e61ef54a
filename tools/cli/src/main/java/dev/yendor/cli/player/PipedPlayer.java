package dev.yendor.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.command.FailedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads commands as they arrive, so that a program at the other end can answer each board. */
public final class PipedPlayer implements Player {
    /** Longer than any command. The rest of such a line is skipped, and not kept. */
    private static final int LONGEST = 256;

    private final PushbackInputStream bytes;
    private final PrintStream out;
    private final Deque<String> keys = new ArrayDeque<>();
    private @Nullable Reader text;
    private boolean afterCarriageReturn;

    public PipedPlayer(InputStream in, PrintStream out) {
        this.bytes = new PushbackInputStream(in);
        this.out = out;
    }

    @Override
    public boolean isPerson() {
        return false;
    }

    @Override
    public void show(String screen) {
        out.writeBytes(screen.getBytes(UTF_8));
        if (out.checkError()) {
            throw new FailedException("standard output was closed");
        }
    }

    @Override
    public @Nullable String line() throws IOException {
        int next = read();
        if (next < 0) {
            return null;
        }
        var line = new StringBuilder();
        for (; next >= 0 && next != '\n'; next = read()) {
            if (line.length() < LONGEST) {
                line.append((char) next);
            }
        }
        return line.toString();
    }

    @Override
    public @Nullable String key(Predicate<String> isWord) throws IOException {
        while (keys.isEmpty()) {
            var run = new StringBuilder();
            int next = read();
            if (next < 0) {
                return null;
            }
            while (next >= 0 && !Character.isWhitespace(next)) {
                run.append((char) next);
                next = run.length() < LONGEST && text().ready() ? read() : -1;
            }
            if (isWord.test(run.toString())) {
                return run.toString();
            }
            // An arrow key is an escape sequence that ends in A to D, which must not be taken for the keys a and d.
            Pattern.compile("\u001b[\\[O]([A-D])|.")
                    .matcher(run)
                    .results()
                    .forEach(key -> keys.add(
                            key.group(1) == null
                                    ? key.group()
                                    : TerminalPlayer.ARROWS.get(key.group(1).charAt(0) - 'A')));
        }
        return keys.remove();
    }

    @Override
    public void close() {
        out.flush();
    }

    /** The next character, with every kind of line end as LF, and no byte-order mark. */
    private int read() throws IOException {
        int next = text().read();
        boolean skip = next == '\uFEFF' || next == '\n' && afterCarriageReturn;
        if (skip) {
            next = text().read();
        }
        afterCarriageReturn = next == '\r';
        return afterCarriageReturn ? '\n' : next;
    }

    /** Opened late, so that the first board is shown before any input is waited for. */
    private Reader text() throws IOException {
        if (text == null) {
            int first = bytes.read();
            if (first >= 0) {
                bytes.unread(first);
            }
            text = new InputStreamReader(bytes, first >= 0xfe ? StandardCharsets.UTF_16 : UTF_8);
        }
        return text;
    }
}
