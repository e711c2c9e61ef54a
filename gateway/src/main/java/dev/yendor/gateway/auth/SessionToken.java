package dev.yendor.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The console's cookie, {@code KEY~EXPIRY~NONCE~MAC}. It is signed with the shared secret and the hash of its key. So every
 * gateway replica can check it, it dies with its key, and reading the keys file is not enough to make one.
 *
 * @param expires milliseconds since 1970
 * @param nonce lets one cookie be signed out alone
 */
record SessionToken(String keyId, long expires, String nonce) {
    static final String COOKIE = "yendor_session";
    static final Duration LIFE = Duration.ofHours(12);

    private static final Pattern FORM = Pattern.compile("([0-9a-f]+)~(\\d{1,15})~([0-9a-f-]{36})~[0-9a-f]{64}");

    static String issue(KeyRing.Key key, byte[] secret, Instant now) {
        return new SessionToken(
                        key.id(),
                        now.plus(LIFE).toEpochMilli(),
                        UUID.randomUUID().toString())
                .sign(key, secret);
    }

    /** Empty if the cookie is forged or has expired, or its key is not in the ring. */
    static Optional<SessionToken> verify(String cookie, KeyRing ring, byte[] secret, Instant now) {
        Matcher parts = FORM.matcher(cookie);
        if (!parts.matches()) {
            return Optional.empty();
        }
        var token = new SessionToken(parts.group(1), Long.parseLong(parts.group(2)), parts.group(3));
        return ring.withId(token.keyId)
                .filter(key -> token.expires > now.toEpochMilli())
                .filter(key -> MessageDigest.isEqual(token.sign(key, secret).getBytes(UTF_8), cookie.getBytes(UTF_8)))
                .map(key -> token);
    }

    private String sign(KeyRing.Key key, byte[] secret) {
        String claim = keyId + "~" + expires + "~" + nonce;
        String signed =
                String.join("~", COOKIE, claim, key.line().owner(), key.line().hash());
        return claim + "~" + HexFormat.of().formatHex(Hashes.hmac(secret, signed.getBytes(UTF_8)));
    }
}
