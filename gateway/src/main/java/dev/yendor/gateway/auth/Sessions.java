package dev.yendor.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.bus.Bus;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.Problem;
import dev.yendor.runtime.work.Watchdog;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Issues, checks and ends the console's cookies. */
@Singleton
final class Sessions {
    private static final String WHY_ENDED =
            "Your session has ended. It was signed out or ran out, or its key was withdrawn or has expired.";

    /** The refusal of a cookie that is no longer good. */
    static final Problem ENDED =
            new Problem(401, "Unauthorized", WHY_ENDED, "unauthorized", List.of(Fault.of("session-ended", WHY_ENDED)));

    private final KeysFile keys;
    private final byte[] secret;
    private final Optional<SignOuts> signOuts;

    /** With no shared secret, cookies are good only in this process. */
    Sessions(KeysFile keys, HttpSettings settings, Bus bus, Watchdog watchdog) {
        this.keys = keys;
        secret = settings.secret().orElseGet(() -> UUID.randomUUID().toString()).getBytes(UTF_8);
        signOuts = keys.exists() ? Optional.of(new SignOuts(bus, watchdog)) : Optional.empty();
    }

    String begin(KeyRing.Key key) {
        return SessionToken.issue(key, secret, Instant.now());
    }

    /** The key that a cookie stands for, unless the cookie has ended. */
    CompletableFuture<Optional<KeyRing.Key>> keyOf(@Nullable String cookie) {
        KeyRing ring = keys.ring();
        return verify(cookie, ring)
                .map(token -> signOuts.orElseThrow()
                        .has(token)
                        .thenApply(ended -> ring.withId(token.keyId()).filter(key -> !ended)))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    }

    /** Returns once the sign-out is stored. Repeating one that failed stores it again. */
    void end(@Nullable String cookie) {
        verify(cookie, keys.ring()).ifPresent(token -> signOuts.orElseThrow().add(token));
    }

    private Optional<SessionToken> verify(@Nullable String cookie, KeyRing ring) {
        return Optional.ofNullable(cookie).flatMap(text -> SessionToken.verify(text, ring, secret, Instant.now()));
    }

    @PreDestroy
    void stop() {
        signOuts.ifPresent(SignOuts::close);
    }
}
