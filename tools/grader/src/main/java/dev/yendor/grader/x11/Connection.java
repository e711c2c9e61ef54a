package dev.yendor.grader.x11;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.EOFException;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Optional;

/** Requests and replies of the X11 core protocol, on a local socket. One thread uses it. */
final class Connection implements AutoCloseable {
    static final String AUTHORIZATION = "MIT-MAGIC-COOKIE-1";

    private static final int PACKET_BYTES = 32;
    private static final int ERROR = 0;
    private static final int REPLY = 1;

    private final SocketChannel socket;
    private final int root;
    private final int firstKeycode;
    private final int lastKeycode;
    private char sequence;

    Connection(Path socketFile, byte[] cookie) throws IOException {
        socket = SocketChannel.open(UnixDomainSocketAddress.of(socketFile));
        ByteBuffer hello = buffer(12 + padded(AUTHORIZATION.length()) + cookie.length);
        hello.putChar('l').putChar((char) 11).putChar((char) 0);
        hello.putChar((char) AUTHORIZATION.length()).putChar((char) cookie.length);
        hello.put(12, AUTHORIZATION.getBytes(US_ASCII)).put(12 + padded(AUTHORIZATION.length()), cookie);
        write(hello.clear());
        ByteBuffer answer = read(buffer(8));
        ByteBuffer setup = read(buffer(4 * answer.getChar(6)));
        if (answer.get(0) != REPLY) {
            throw new IOException("Xvfb refused the connection");
        }
        firstKeycode = setup.get(26) & 0xff;
        lastKeycode = setup.get(27) & 0xff;
        // The first screen follows the vendor's name and the pixmap formats.
        root = setup.getInt(32 + padded(setup.getChar(16)) + 8 * setup.get(21));
    }

    /** Two 16-bit fields, as one word of a request. */
    static int pair(int first, int second) {
        return first & 0xffff | second << 16;
    }

    int root() {
        return root;
    }

    int firstKeycode() {
        return firstKeycode;
    }

    int keycodes() {
        return lastKeycode - firstKeycode + 1;
    }

    /** Sends a request that has no reply. An error, as for a window that has gone, is passed over. */
    void tell(int opcode, int detail, int... words) throws IOException {
        ByteBuffer request = buffer(4 + 4 * words.length);
        request.put((byte) opcode).put((byte) detail).putChar((char) (1 + words.length));
        request.asIntBuffer().put(words);
        write(request.clear());
        sequence++;
    }

    /** The whole reply to a request; absent if the server answers with an error. */
    Optional<ByteBuffer> ask(int opcode, int detail, int... words) throws IOException {
        tell(opcode, detail, words);
        while (true) {
            ByteBuffer packet = read(buffer(PACKET_BYTES));
            if (packet.get(0) == REPLY) {
                return Optional.of(
                        read(buffer(PACKET_BYTES + 4 * packet.getInt(4)).put(packet)));
            }
            if (packet.get(0) == ERROR && packet.getChar(2) == sequence) {
                return Optional.empty();
            }
        }
    }

    /** Asks one of the requests whose only argument is a name. */
    ByteBuffer askByName(int opcode, String name) throws IOException {
        ByteBuffer body =
                buffer(4 + padded(name.length())).putInt(name.length()).put(name.getBytes(US_ASCII));
        int[] words = new int[body.capacity() / 4];
        body.clear().asIntBuffer().get(words);
        return ask(opcode, 0, words).orElseThrow(() -> new IOException("Xvfb refused a request for " + name));
    }

    private void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            socket.write(bytes);
        }
    }

    private ByteBuffer read(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            if (socket.read(bytes) < 0) {
                throw new EOFException("Xvfb has ended");
            }
        }
        return bytes.flip();
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int padded(int length) {
        return length + 3 & ~3;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
