package dev.yendor.render.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Caller;
import dev.yendor.http.ProblemException;
import dev.yendor.http.RequestJson;
import io.quarkus.websockets.next.OnBinaryMessage;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.inject.Singleton;

/** The socket's events. They come on the event loop, and are only noted here; a {@link Seat} does the work. */
@WebSocket(path = PlaySocket.PATH)
@Singleton
public class PlaySocket {
    static final String PATH = "/v1/render/play";

    private final Players players;
    private final RequestJson json;

    PlaySocket(Players players, RequestJson json) {
        this.players = players;
        this.json = json;
    }

    @OnOpen
    @NonBlocking
    void open(WebSocketConnection connection) {
        var line = new Line(connection);
        try {
            Wishes wishes = Wishes.parse(
                    requireNonNullElse(connection.handshakeRequest().query(), ""));
            players.join(connection.id(), connection.handshakeRequest().header(Caller.OWNER_HEADER), wishes, line);
        } catch (BadInputException | ProblemException refusal) {
            line.hangUp(Seat.refusalFor(refusal));
        }
    }

    @OnTextMessage
    @NonBlocking
    void text(String message, WebSocketConnection connection) {
        players.seat(connection.id())
                .ifPresent(seat -> seat.receive(() -> json.read(message.getBytes(UTF_8), Move.class)));
    }

    @OnBinaryMessage
    @NonBlocking
    void binary(byte[] message, WebSocketConnection connection) {
        players.seat(connection.id())
                .ifPresent(seat -> seat.receive(() -> {
                    throw ProblemException.malformed(Fault.of("binary-message", "An input is a text message of JSON."));
                }));
    }

    @OnClose
    @NonBlocking
    void close(WebSocketConnection connection) {
        players.leave(connection.id());
    }
}
