package dev.yendor.cli.player;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Whoever plays a game from the command line. Closing it leaves the terminal as it was found. */
public interface Player extends Closeable {
    /** A person, if both standard input and output are a terminal; otherwise a pipe. */
    static Player connect() throws IOException {
        return TerminalPlayer.isAvailable() ? new TerminalPlayer() : new PipedPlayer(System.in, System.out);
    }

    boolean isPerson();

    /** Shows a screen: in place of the last one in a terminal, and after it in a pipe. */
    void show(String screen);

    /** The next line, or null when input has ended. */
    @Nullable
    String line() throws IOException;

    /**
     * The next key, or null when input has ended. An arrow key is its direction, such as {@code up}. In a pipe, a word
     * that {@code isWord} accepts counts as one key.
     */
    @Nullable
    String key(Predicate<String> isWord) throws IOException;
}
