package dev.yendor.gateway.auth;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.service.KeyLine;
import dev.yendor.http.Caller;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys of one reading of the keys file. Only their hashes are kept. */
final class KeyRing {
    private static final int ID_DIGITS = 16;

    private final Map<String, Key> byId = new HashMap<>();

    /** A key, in force or expired. */
    record Key(KeyLine line) {
        /** Names the key without giving it away: the start of its hash. */
        String id() {
            return idOf(line.hash());
        }

        boolean isInForce() {
            return !line.hasExpired(Instant.now());
        }

        Identity identity() {
            return new Identity(
                    new Caller(line.owner(), Caller.Role.named(line.role()).orElseThrow()),
                    requireNonNullElse(line.name(), id()),
                    null);
        }
    }

    KeyRing(List<KeyLine> lines) {
        lines.stream().map(Key::new).forEach(key -> byId.put(key.id(), key));
    }

    /** Only hashes are compared, so the time that it takes says nothing about a key. */
    Optional<Key> find(String presented) {
        String hash = KeyLine.hashOf(presented);
        return withId(idOf(hash)).filter(key -> key.line.hash().equals(hash));
    }

    Optional<Key> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    int size() {
        return byId.size();
    }

    List<String> owners() {
        return byId.values().stream()
                .map(key -> key.line.owner())
                .distinct()
                .sorted()
                .toList();
    }

    private static String idOf(String hash) {
        return hash.substring(0, ID_DIGITS);
    }
}
