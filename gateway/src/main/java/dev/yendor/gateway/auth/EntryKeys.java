package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.yendor.contracts.contest.EntryAccess;
import dev.yendor.contracts.contest.EntryKey;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.proxy.Upstream;
import dev.yendor.gateway.proxy.Upstreams;
import dev.yendor.http.Caller;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.Json;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Checks the keys of contests' entries: the signature here, and with the contest service whether they are still in force. */
@Singleton
final class EntryKeys {
    private final Upstream contests;
    private final Optional<String> sharedSecret;

    /** An answer's age counts from its question, so that none is used after its lease. Requests share one that is on its way. */
    private final Cache<String, CompletableFuture<EntryAccess>> answers = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(EntryAccess.LEASE)
            .build();

    EntryKeys(Upstreams services, HttpSettings settings) {
        contests = services.of(Service.CONTEST);
        sharedSecret = settings.secret();
    }

    /** Empty for a key that is forged or withdrawn. Fails if the contest service does not answer. */
    CompletableFuture<Optional<Identity>> check(String text) {
        Optional<EntryKey> signed = EntryKey.verify(text, sharedSecret);
        if (signed.isEmpty()) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        EntryKey key = signed.get();
        return requireNonNull(answers.get(key.entry(), this::ask))
                .thenApply(access -> access.admits(key)
                        ? Optional.of(new Identity(
                                new Caller(access.owner(), Caller.Role.PLAYER), "entry " + key.entry(), access))
                        : Optional.empty());
    }

    private CompletableFuture<EntryAccess> ask(String entry) {
        return contests.ask(EntryAccess.PATH + entry)
                .thenApply(reply -> Json.MAPPER.convertValue(reply, EntryAccess.class))
                .exceptionally(outage -> {
                    throw ProblemException.unavailable(
                            "service-unavailable", "The contest service is not available to check this key.");
                });
    }
}
