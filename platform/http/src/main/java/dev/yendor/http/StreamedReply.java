package dev.yendor.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jboss.logging.Logger;

/**
 * A response's entity that is written as the client reads it, in {@link #BYTES} of memory. The reply ends cleanly only if
 * its content returns. After anything else the connection is closed, with the last bytes held back, so a part never looks
 * like the whole.
 *
 * <p>It writes to Vert.x itself. The framework's own stream queues without bound while the event loop is busy, and ends
 * the reply cleanly after a failure.
 *
 * @param length how many bytes the content will write, or {@link #UNKNOWN_LENGTH}
 */
public record StreamedReply(RoutingContext request, long length, StreamingOutput content) {
    public static final long UNKNOWN_LENGTH = -1;

    private static final int PIECE = 64 * 1024;

    /** One piece is being filled, and one is on its way, on the heap and off it. */
    static final int BYTES = 3 * PIECE;

    private static final Logger LOG = Logger.getLogger(StreamedReply.class);

    /** Throws only what happens before the first byte is sent, which can still become an error reply. */
    void send() throws IOException {
        HttpServerResponse response = request.response();
        var body = new Body();
        try {
            content.write(body);
            body.end();
        } catch (IOException | RuntimeException | Error failure) {
            if (response.closed() || failure instanceof ClientGoneException) {
                LOG.debugf("The client left during %s", request.request().path());
            } else if (response.headWritten()) {
                try {
                    LOG.warnf(
                            "The reply to %s was cut off: %s", request.request().path(), failure);
                } finally {
                    request.request().connection().close();
                }
            } else {
                response.setChunked(false).headers().remove("Content-Length");
                throw failure;
            }
        }
    }

    private static final class ClientGoneException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final class Body extends OutputStream {
        private final HttpServerResponse response = request.response();
        private Buffer piece = Buffer.buffer(PIECE);
        private CompletableFuture<?> sent = CompletableFuture.completedFuture(null);
        private long written;

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) throws IOException {
            written += count;
            if (length != UNKNOWN_LENGTH && written > length) {
                throw new IllegalStateException("The content is longer than the " + length + " bytes announced");
            }
            for (int done = 0; done < count; ) {
                if (piece.length() == PIECE) {
                    awaitReader();
                    begin();
                    sent = response.write(piece).toCompletionStage().toCompletableFuture();
                    piece = Buffer.buffer(PIECE);
                }
                int part = Math.min(count - done, PIECE - piece.length());
                piece.appendBytes(bytes, offset + done, part);
                done += part;
            }
        }

        void begin() {
            if (response.headWritten()) {
                return;
            }
            if (length == UNKNOWN_LENGTH) {
                response.setChunked(true);
            } else {
                response.putHeader("Content-Length", Long.toString(length));
            }
        }

        void end() throws IOException {
            if (written < length) {
                throw new IllegalStateException("The content is shorter than the " + length + " bytes announced");
            }
            awaitReader();
            begin();
            response.end(piece);
        }

        /** A write is complete once the socket has taken it. */
        private void awaitReader() throws IOException {
            try {
                sent.get();
            } catch (ExecutionException closed) {
                request.request().connection().close();
                throw new ClientGoneException();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("The service is stopping");
            }
        }
    }
}
