package dev.yendor.gateway.auth;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a request shows to say who it is: its {@code Authorization} header, and the console's cookie. */
record Credentials(@Nullable String authorization, @Nullable String cookie) {
    private static final String BEARER = "Bearer ";

    static Credentials of(HttpServerRequest request) {
        Cookie cookie = request.getCookie(SessionToken.COOKIE);
        return new Credentials(request.getHeader("Authorization"), cookie == null ? null : cookie.getValue());
    }

    Optional<String> bearer() {
        return Optional.ofNullable(authorization)
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(header -> header.substring(BEARER.length()).strip());
    }
}
