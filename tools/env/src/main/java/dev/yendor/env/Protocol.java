package dev.yendor.env;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.contracts.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Serves a batch over two streams, until the first ends. A request is an operation's letter, a number and the length of
 * the bytes that follow; a reply is a status and the length of its own. Numbers have 32 bits and are little-endian. The
 * first reply is unasked: the {@link Batch.Layout} as JSON.
 */
final class Protocol {
    private static final byte DONE = 0;
    private static final byte REFUSED = 1;
    private static final byte FAILED = 2;
    private static final byte[] NOTHING = {};
    private static final int MOST_BYTES = 64 << 20;

    private final Batch batch;
    private final InputStream in;
    private final OutputStream out;
    private final ByteBuffer request =
            ByteBuffer.allocate(1 + 2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final ByteBuffer reply = ByteBuffer.allocate(1 + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    Protocol(Batch batch, InputStream in, OutputStream out) {
        this.batch = batch;
        this.in = in;
        this.out = out;
    }

    void serve() throws IOException {
        reply(DONE, new ObjectMapper().writeValueAsBytes(batch.layout()));
        while (in.readNBytes(request.array(), 0, request.capacity()) == request.capacity()) {
            int length = request.getInt(1 + Integer.BYTES);
            if (length < 0 || length > MOST_BYTES) {
                throw new IOException("a request of " + length + " bytes is past the limit of " + MOST_BYTES);
            }
            byte[] body = length == 0 ? NOTHING : in.readNBytes(length);
            try {
                reply(DONE, answer((char) request.get(0), request.getInt(1), body));
            } catch (BadInputException refusal) {
                reply(REFUSED, String.valueOf(refusal.getMessage()).getBytes(UTF_8));
            } catch (RuntimeException failure) {
                reply(FAILED, failure.toString().getBytes(UTF_8));
            }
        }
    }

    private byte[] answer(char operation, int number, byte[] body) {
        switch (operation) {
            case 'R' -> batch.run(number);
            case 'O' -> batch.consultOracle();
            case 'L' -> batch.load(number, body);
            case 'S' -> {
                return batch.save(number);
            }
            case 'M' -> {
                return batch.map(number);
            }
            case 'P' -> {
                ByteBuffer size = ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN);
                return batch.render(number, size.getInt(), size.getInt());
            }
            default -> throw new IllegalArgumentException("there is no operation '" + operation + "'");
        }
        return NOTHING;
    }

    private void reply(byte status, byte[] body) throws IOException {
        out.write(reply.put(0, status).putInt(1, body.length).array());
        out.write(body);
        out.flush();
    }
}
