package dev.yendor.contracts.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the contest service tells a gateway about an entry's key.
 *
 * @param nonce that of the key in force; null if there is none, or no such entry
 * @param owner whose the entry's games are
 * @param playsUntil milliseconds since 1970; after that the key only reads
 */
public record EntryAccess(@Nullable String nonce, String owner, long playsUntil) {
    /** Followed by the entry's id. It is outside {@code /v1}, so the gateway forwards no client's request to it. */
    public static final String PATH = "/internal/entries/";

    /** How long after asking a gateway may rely on the answer. Withdrawing a key waits this long before it replies. */
    public static final Duration LEASE = Duration.ofMillis(500);

    public boolean admits(EntryKey key) {
        return nonce != null
                && MessageDigest.isEqual(nonce.getBytes(UTF_8), key.nonce().getBytes(UTF_8));
    }
}
