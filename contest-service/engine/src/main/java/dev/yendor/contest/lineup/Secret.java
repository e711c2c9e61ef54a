package dev.yendor.contest.lineup;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.yendor.contracts.hash.Hashes;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/**
 * The 256 bits from which every game of a contest is seeded.
 *
 * @param hex 64 hexadecimal digits
 */
public record Secret(String hex) {
    public static final int BYTES = 32;

    /** How many seeds a new contest tries for a game whose options fit only some. */
    public static final int SEEDS_A_GAME = 100;

    public Secret {
        if (!isValid(hex)) {
            throw new IllegalArgumentException("a secret is 64 hexadecimal digits");
        }
    }

    public static boolean isValid(String hex) {
        return hex.matches("\\p{XDigit}{" + 2 * BYTES + "}");
    }

    /** The SHA-256 of its bytes, which is shown in its place while the contest is open. */
    public String commitment() {
        return HexFormat.of().formatHex(Hashes.sha256().digest(bytes()));
    }

    /**
     * The first 64 bits, big-endian and signed, of the HMAC-SHA-256 of the index in decimal digits.
     *
     * @param skipped how many earlier seeds gave no game; unless it is 0, it follows the index after a dot
     */
    public long seedOf(int index, int skipped) {
        String message = skipped == 0 ? Integer.toString(index) : index + "." + skipped;
        return ByteBuffer.wrap(Hashes.hmac(bytes(), message.getBytes(US_ASCII))).getLong();
    }

    /** Keeps it out of logs. */
    @Override
    public String toString() {
        return "the secret behind " + commitment();
    }

    private byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }
}
