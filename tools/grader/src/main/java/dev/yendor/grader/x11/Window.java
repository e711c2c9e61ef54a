package dev.yendor.grader.x11;

import dev.yendor.render.texture.Picture;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;

/** A program's top-level window. It may go at any moment; what is asked of it then has no effect. */
public final class Window {
    private static final int GET_WINDOW_ATTRIBUTES = 3;
    private static final int MAP_WINDOW = 8;
    private static final int UNMAP_WINDOW = 10;
    private static final int CONFIGURE_WINDOW = 12;
    private static final int GET_GEOMETRY = 14;
    private static final int INTERN_ATOM = 16;
    private static final int GET_PROPERTY = 20;
    private static final int SEND_EVENT = 25;
    private static final int SET_INPUT_FOCUS = 42;
    private static final int GET_IMAGE = 73;

    private static final int VIEWABLE = 2;
    private static final int X_Y_AND_STACKING = 0x43;
    private static final int Z_PIXMAP = 2;
    private static final int CLIENT_MESSAGE_OF_WORDS = 33 | 32 << 8;
    private static final int SMALLEST_SIDE = 32;
    private static final int MOST_ROWS = 900;

    private final Connection connection;
    private final int id;
    private final int width;
    private final int height;

    private Window(Connection connection, int id, int width, int height) {
        this.connection = connection;
        this.id = id;
        this.width = Math.min(width, Display.WIDTH);
        this.height = Math.min(height, Display.HEIGHT);
    }

    /** Absent if it is hidden, or is one of the tiny windows that toolkits keep for themselves. */
    static Optional<Window> showing(Connection connection, int id) throws IOException {
        if (connection
                .ask(GET_WINDOW_ATTRIBUTES, 0, id)
                .filter(reply -> reply.get(26) == VIEWABLE)
                .isEmpty()) {
            return Optional.empty();
        }
        return connection
                .ask(GET_GEOMETRY, 0, id)
                .map(reply -> new Window(connection, id, reply.getChar(16), reply.getChar(18)))
                .filter(window -> Math.min(window.width, window.height) >= SMALLEST_SIDE);
    }

    public boolean hasSize(int wantedWidth, int wantedHeight) {
        return width == wantedWidth && height == wantedHeight;
    }

    int area() {
        return width * height;
    }

    /** What it shows, with a large window thinned out. Only a window that is on the screen and uncovered has pixels, so it is put there first. */
    public Optional<Picture> picture() throws IOException {
        connection.tell(CONFIGURE_WINDOW, 0, id, X_Y_AND_STACKING, 0, 0, 0);
        return connection
                .ask(GET_IMAGE, Z_PIXMAP, id, 0, Connection.pair(width, height), -1)
                .filter(reply -> reply.getInt(4) == area())
                .map(reply -> {
                    int step = 1 + (Math.min(width, height) - 1) / MOST_ROWS;
                    var picture = new Picture(width / step, height / step);
                    for (int y = 0, i = 0; y < picture.height(); y++) {
                        for (int x = 0; x < picture.width(); x++) {
                            picture.pixels()[i++] = reply.getInt(32 + 4 * step * (y * width + x)) | Picture.OPAQUE;
                        }
                    }
                    return picture;
                });
    }

    /** Whether its middle row or column has more than one colour. That is far less to read than its picture. */
    public boolean isDrawn() throws IOException {
        connection.tell(CONFIGURE_WINDOW, 0, id, X_Y_AND_STACKING, 0, 0, 0);
        return varies(Connection.pair(width * 9 / 20, 0), Connection.pair(1, height))
                || varies(Connection.pair(0, height / 2), Connection.pair(width, 1));
    }

    private boolean varies(int corner, int size) throws IOException {
        return connection
                .ask(GET_IMAGE, Z_PIXMAP, id, corner, size, -1)
                .filter(reply ->
                        IntStream.range(1, reply.getInt(4)).anyMatch(i -> reply.getInt(32 + 4 * i) != reply.getInt(32)))
                .isPresent();
    }

    /** Gives it the keyboard, in both ways that a window manager has. */
    public void focus() throws IOException {
        connection.tell(SET_INPUT_FOCUS, 1, id, 0);
        tellIfItListens("WM_TAKE_FOCUS");
    }

    /** Hides it and shows it again, as minimising does. What it showed is lost, and some programs draw when the keyboard is back. */
    public void minimiseAndRestore() throws IOException {
        connection.tell(UNMAP_WINDOW, 0, id);
        connection.tell(MAP_WINDOW, 0, id);
        focus();
    }

    /** Does what a window manager does for the close button. Returns false if the program has not asked to be told. */
    public boolean requestClose() throws IOException {
        return tellIfItListens("WM_DELETE_WINDOW");
    }

    private boolean tellIfItListens(String protocol) throws IOException {
        int protocols = atom("WM_PROTOCOLS");
        int message = atom(protocol);
        boolean listens = connection
                .ask(GET_PROPERTY, 0, id, protocols, 0, 0, 64)
                .filter(reply -> IntStream.range(0, reply.getInt(4)).anyMatch(i -> reply.getInt(32 + 4 * i) == message))
                .isPresent();
        if (listens) {
            connection.tell(SEND_EVENT, 0, id, 0, CLIENT_MESSAGE_OF_WORDS, id, protocols, message, 0, 0, 0, 0);
        }
        return listens;
    }

    private int atom(String name) throws IOException {
        return connection.askByName(INTERN_ATOM, name).getInt(8);
    }
}
