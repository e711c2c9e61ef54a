package dev.yendor.grader.x11;

import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** An Xvfb with no window manager, which only the holders of its cookie can reach. */
public final class Display implements Closeable {
    static final int WIDTH = 2560;
    static final int HEIGHT = 1600;

    private static final int QUERY_TREE = 15;
    private static final int ANY_ADDRESS = 0xffff;
    private static final int COOKIE_BYTES = 16;

    private final Path authority;
    private final Process server;
    private final String number;
    private final Connection connection;

    /** @param folder a private one, for the cookie and the server's log */
    public Display(Path folder) throws IOException {
        byte[] cookie = new byte[COOKIE_BYTES];
        new SecureRandom().nextBytes(cookie);
        authority = folder.resolve("Xauthority");
        try (var out = new DataOutputStream(Files.newOutputStream(authority))) {
            out.writeShort(ANY_ADDRESS);
            out.writeUTF("");
            out.writeUTF("");
            out.writeUTF(Connection.AUTHORIZATION);
            out.writeShort(cookie.length);
            out.write(cookie);
        }
        Path log = folder.resolve("Xvfb.log");
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-auth",
                        authority.toString(),
                        "-screen",
                        "0",
                        WIDTH + "x" + HEIGHT + "x24")
                .redirectError(log.toFile())
                .start();
        try {
            String line = server.inputReader().readLine();
            if (line == null) {
                throw new IOException(
                        "Xvfb did not start: " + Files.readString(log).strip());
            }
            number = line;
            connection = new Connection(Path.of("/tmp/.X11-unix/X" + number), cookie);
        } catch (IOException failure) {
            server.destroy();
            throw failure;
        }
    }

    /**
     * The variables that send a program's windows here. GLFW follows the session's type. Without one it tries Wayland first,
     * whose library finds the desktop's socket in the runtime folder even when no variable names it.
     */
    public Map<String, String> environment() {
        return Map.of(
                "DISPLAY",
                ":" + number,
                "XAUTHORITY",
                authority.toString(),
                "XDG_SESSION_TYPE",
                "x11",
                "XDG_RUNTIME_DIR",
                String.valueOf(authority.getParent()));
    }

    /** The largest window that is showing. */
    public Optional<Window> window() throws IOException {
        ByteBuffer tree = connection.ask(QUERY_TREE, 0, connection.root()).orElseThrow();
        List<Window> windows = new ArrayList<>();
        for (int i = 0; i < tree.getChar(16); i++) {
            Window.showing(connection, tree.getInt(32 + 4 * i)).ifPresent(windows::add);
        }
        return windows.stream().max(Comparator.comparingInt(Window::area));
    }

    public Keyboard keyboard() throws IOException {
        return new Keyboard(connection);
    }

    @Override
    public void close() throws IOException {
        try (connection) {
            server.destroy();
            server.onExit()
                    .completeOnTimeout(server, 5, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
