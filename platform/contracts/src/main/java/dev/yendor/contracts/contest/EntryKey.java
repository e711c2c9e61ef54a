package dev.yendor.contracts.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An entry's key: {@code entry_ID_NONCE_MAC}. The MAC, made with the shared secret, lets a gateway refuse a forgery by
 * itself. Whether a genuine key is still in force, it learns from the contest service, as an {@link EntryAccess}.
 *
 * @param nonce random, and replaced or dropped when the key is withdrawn
 */
public record EntryKey(String entry, String nonce) {
    private static final String PREFIX = "entry_";

    private static final int RANDOM_BYTES = 16;
    private static final Pattern FORM = Pattern.compile(PREFIX + "([0-9a-f-]{36})_([0-9a-f]{32})_[0-9a-f]{32}");
    private static final SecureRandom RANDOM = new SecureRandom();

    public static String freshNonce() {
        byte[] bytes = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Whether the text is meant as such a key, genuine or not. */
    public static boolean isClaimedBy(String text) {
        return FORM.matcher(text).matches();
    }

    public static Optional<EntryKey> verify(String text, Optional<String> sharedSecret) {
        Matcher parts = FORM.matcher(text);
        return parts.matches()
                ? Optional.of(new EntryKey(parts.group(1), parts.group(2)))
                        .filter(key ->
                                MessageDigest.isEqual(key.sign(sharedSecret).getBytes(UTF_8), text.getBytes(UTF_8)))
                : Optional.empty();
    }

    /** The key as its entrant gets it. Where no secret is set, the nonce alone keeps it from being guessed. */
    public String sign(Optional<String> sharedSecret) {
        String claim = PREFIX + entry + "_" + nonce;
        byte[] mac = Hashes.hmac((PREFIX + sharedSecret.orElse("")).getBytes(UTF_8), claim.getBytes(UTF_8));
        return claim + "_" + HexFormat.of().formatHex(mac, 0, RANDOM_BYTES);
    }
}
