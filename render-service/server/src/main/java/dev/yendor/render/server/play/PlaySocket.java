package dev.yendor.render.server.play;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.ProblemException;
import dev.yendor.http.RequestJson;
import dev.yendor.runtime.admission.BusyException;
import io.quarkus.websockets.next.HandshakeRequest;
import io.quarkus.websockets.next.OnBinaryMessage;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import java.time.Duration;

/** The socket's events. They come on the event loop, and are only noted here; a {@link PlaySession} does the work. */
@WebSocket(path = PlaySocket.PATH)
@RolesAllowed({USER, ADMIN_FOR_OTHERS})
@Singleton
public class PlaySocket {
    static final String PATH = "/v1/render/play";

    private final PlaySessions players;
    private final RequestJson json;
    private final Duration patience;

    PlaySocket(PlaySessions players, RequestJson json, HttpSettings settings) {
        patience = settings.clientTimeout().multipliedBy(2);
        this.players = players;
        this.json = json;
    }

    @OnOpen
    @NonBlocking
    void open(WebSocketConnection connection) {
        var client = new PlayConnection(connection, patience);
        try {
            PlayOptions options = PlayOptions.parse(
                    requireNonNullElse(connection.handshakeRequest().query(), ""));
            HandshakeRequest request = connection.handshakeRequest();
            players.join(
                    connection.id(),
                    request.header(Caller.OWNER_HEADER),
                    request.header(HandshakeFilter.LEASEHOLDER),
                    options,
                    client);
        } catch (BadInputException | ProblemException | BusyException refusal) {
            client.hangUp(PlaySession.refusalFor(refusal));
        }
    }

    @OnTextMessage
    @NonBlocking
    void text(String message, WebSocketConnection connection) {
        players.session(connection.id())
                .ifPresent(session -> session.receive(() -> json.read(message.getBytes(UTF_8), InputMessage.class)));
    }

    @OnBinaryMessage
    @NonBlocking
    void binary(byte[] message, WebSocketConnection connection) {
        players.session(connection.id())
                .ifPresent(session -> session.receive(() -> {
                    throw ProblemException.malformed(Fault.of("binary-message", "An input is a text message of JSON."));
                }));
    }

    @OnClose
    @NonBlocking
    void close(WebSocketConnection connection) {
        players.leave(connection.id());
    }
}
