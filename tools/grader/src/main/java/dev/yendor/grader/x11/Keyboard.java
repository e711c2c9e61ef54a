package dev.yendor.grader.x11;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Presses keys through the XTEST extension, which a program cannot tell from a real keyboard. */
public final class Keyboard {
    private static final int QUERY_EXTENSION = 98;
    private static final int GET_KEYBOARD_MAPPING = 101;
    private static final int FAKE_INPUT = 2;
    private static final int KEY_PRESS = 2;
    private static final int KEY_RELEASE = 3;

    private final Connection connection;
    private final int xtest;
    private final ByteBuffer mapping;

    /** The keys of the subject, the two that a French keyboard has in place of W and A, and those that leave a menu. */
    public enum Key {
        W('w'),
        A('a'),
        S('s'),
        D('d'),
        Z('z'),
        Q('q'),
        LEFT(0xff51),
        RIGHT(0xff53),
        ESCAPE(0xff1b),
        ENTER(0xff0d),
        SPACE(' ');

        private final int keysym;

        Key(int keysym) {
            this.keysym = keysym;
        }
    }

    Keyboard(Connection connection) throws IOException {
        this.connection = connection;
        xtest = connection.askByName(QUERY_EXTENSION, "XTEST").get(9) & 0xff;
        mapping = connection
                .ask(GET_KEYBOARD_MAPPING, 0, connection.firstKeycode() | connection.keycodes() << 8)
                .orElseThrow();
    }

    /** Presses a key, and lets it go after a time. */
    public void tap(Key key, long holdMillis) throws IOException, InterruptedException {
        press(key);
        try {
            Thread.sleep(holdMillis);
        } finally {
            release(key);
        }
    }

    public void press(Key key) throws IOException {
        send(KEY_PRESS, keycode(key));
    }

    public void release(Key key) throws IOException {
        send(KEY_RELEASE, keycode(key));
    }

    private int keycode(Key key) throws IOException {
        int keysymsAKey = mapping.get(1);
        return connection.firstKeycode()
                + IntStream.range(0, connection.keycodes())
                        .filter(i -> mapping.getInt(32 + 4 * keysymsAKey * i) == key.keysym)
                        .findFirst()
                        .orElseThrow(() -> new IOException("Xvfb's keyboard has no key " + key));
    }

    private void send(int event, int keycode) throws IOException {
        connection.tell(xtest, FAKE_INPUT, event | keycode << 8, 0, 0, 0, 0, 0, 0, 0);
    }
}
