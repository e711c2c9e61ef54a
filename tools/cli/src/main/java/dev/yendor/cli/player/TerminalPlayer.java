package dev.yendor.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** A person at a terminal. JLine restores its settings on close, and from a shutdown hook after a signal. */
final class TerminalPlayer implements Player {
    /** In the order of their escape sequences' last letters, A to D. */
    static final List<String> ARROWS = List.of("up", "down", "right", "left");

    /** JLine's provider that needs no native library. */
    private static final String PROVIDER = TerminalBuilder.PROP_PROVIDER_EXEC;

    private static final String END_OF_INPUT = "end";
    private static final String OTHER = "other";

    private final Terminal terminal;
    private final LineReader lines;
    private final BindingReader keys;
    private final KeyMap<String> keyMap = new KeyMap<>();
    private boolean raw;

    TerminalPlayer() throws IOException {
        terminal = TerminalBuilder.builder()
                .system(true)
                .provider(PROVIDER)
                .encoding(UTF_8)
                .build();
        lines = LineReaderBuilder.builder()
                .terminal(terminal)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
        keys = new BindingReader(terminal.reader());
        keyMap.setNomatch(OTHER);
        keyMap.setUnicode(OTHER);
        keyMap.bind(END_OF_INPUT, KeyMap.ctrl('D'));
        for (int i = 0; i < ARROWS.size(); i++) {
            keyMap.bind(ARROWS.get(i), KeyMap.esc() + "[" + (char) ('A' + i), KeyMap.esc() + "O" + (char) ('A' + i));
        }
    }

    static boolean isAvailable() throws IOException {
        // Some JDKs have a console even in a pipe, so only its absence settles the matter.
        if (System.console() == null) {
            return false;
        }
        TerminalProvider provider = TerminalProvider.load(PROVIDER);
        return provider.isSystemStream(SystemStream.Input) && provider.isSystemStream(SystemStream.Output);
    }

    @Override
    public boolean isPerson() {
        return true;
    }

    @Override
    public void show(String screen) {
        terminal.puts(Capability.clear_screen);
        terminal.writer().print(screen);
        terminal.flush();
    }

    @Override
    public @Nullable String line() {
        try {
            return lines.readLine("> ");
        } catch (EndOfFileException | UserInterruptException ended) {
            return null;
        }
    }

    @Override
    public @Nullable String key(Predicate<String> isWord) {
        if (!raw) {
            raw = true;
            terminal.enterRawMode();
            // The shell puts its own settings back when the game is suspended.
            terminal.handle(Terminal.Signal.CONT, signal -> terminal.enterRawMode());
        }
        String binding = keys.readBinding(keyMap);
        if (OTHER.equals(binding)) {
            return keys.getLastBinding().startsWith(KeyMap.esc()) ? skipSequence() : keys.getLastBinding();
        }
        return END_OF_INPUT.equals(binding) ? null : binding;
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }

    /** A function key's sequence goes on to a letter or {@code ~}, and none of it may be read as moves. */
    private String skipSequence() {
        int last = keys.getLastBinding().charAt(keys.getLastBinding().length() - 1);
        while (last < '@' && keys.peekCharacter(10) >= 0) {
            last = keys.readCharacter();
        }
        return OTHER;
    }
}
