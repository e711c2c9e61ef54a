package dev.yendor.render.server.play;

import dev.yendor.http.Json;
import io.quarkus.websockets.next.CloseReason;
import io.quarkus.websockets.next.WebSocketConnection;
import java.time.Duration;

/** The way to one client. A send waits until its bytes have left, so nothing piles up for a client that reads slowly. */
final class Line {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int REFUSED = 1008;
    private static final int TRY_AGAIN_LATER = 1013;

    private final WebSocketConnection connection;

    Line(WebSocketConnection connection) {
        this.connection = connection;
    }

    boolean isClosed() {
        return connection.isClosed();
    }

    void send(Object message) {
        connection.sendText(Json.text(message)).await().atMost(PATIENCE);
    }

    void send(Object announcement, byte[] file) {
        send(announcement);
        connection.sendBinary(file).await().atMost(PATIENCE);
    }

    /** Says why, and closes, without waiting for either. */
    void hangUp(Messages.Refusal refusal) {
        connection.sendText(Json.text(refusal)).subscribe().with(sent -> {}, gone -> {});
        var reason = new CloseReason(refusal.status() >= 500 ? TRY_AGAIN_LATER : REFUSED, refusal.code());
        connection.close(reason).subscribe().with(closed -> {}, gone -> {});
    }
}
