package dev.yendor.http.entry;

import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import jakarta.inject.Singleton;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import java.util.Optional;

/**
 * Adds the shared secret and the id of the request being served to a REST client's call of a service. Name it in the client's
 * {@code @RegisterProvider}. Quarkus adds the trace.
 */
@Singleton
public final class ServiceHeaders implements ClientRequestFilter {
    private final Optional<String> secret;

    ServiceHeaders(HttpSettings settings) {
        secret = settings.secret();
    }

    @Override
    public void filter(ClientRequestContext request) {
        secret.ifPresent(value -> request.getHeaders().putSingle(Caller.SECRET_HEADER, value));
        RequestIds.current().ifPresent(id -> request.getHeaders().putSingle(RequestIds.HEADER, id));
    }
}
