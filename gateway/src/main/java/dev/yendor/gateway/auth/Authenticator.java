package dev.yendor.gateway.auth;

import dev.yendor.contracts.contest.EntryKey;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Finds who is behind a key, the key of a contest's entry, or a cookie. */
@Singleton
final class Authenticator {
    private final KeysFile keys;
    private final Sessions sessions;
    private final EntryKeys entries;

    Authenticator(KeysFile keys, Sessions sessions, EntryKeys entries) {
        this.keys = keys;
        this.sessions = sessions;
        this.entries = entries;
    }

    /** Empty for credentials that are missing, wrong or no longer in force. Fails with a 503 if that cannot be told just now. */
    CompletableFuture<Optional<Identity>> identify(Credentials shown) {
        // An entry's key counts even where no keys are asked for, so that a contest can be tried on any stack.
        Optional<String> entryKey = shown.bearer().filter(EntryKey::isClaimedBy);
        if (entryKey.isPresent()) {
            return entries.check(entryKey.get());
        }
        if (!keys.exists()) {
            return CompletableFuture.completedFuture(Optional.of(Identity.LOCAL));
        }
        CompletableFuture<Optional<KeyRing.Key>> key = shown.authorization() == null
                ? sessions.keyOf(shown.cookie())
                : CompletableFuture.completedFuture(shown.bearer().flatMap(keys.ring()::find));
        return key.thenApply(found -> found.filter(KeyRing.Key::isInForce).map(KeyRing.Key::identity));
    }
}
