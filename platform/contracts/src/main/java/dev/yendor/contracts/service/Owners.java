package dev.yendor.contracts.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names of owners. A name is part of storage keys, so it is kept plain. */
public final class Owners {
    /** Everyone, where no keys are configured. */
    public static final String LOCAL = "local";

    /** What a name may be, for a message. */
    public static final String FORM = "up to 64 letters, digits and . _ @ -";

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");

    private static final String GUESTS = "guests-";
    private static final int HOST_BYTES = 8;
    private static final int GROUP_LENGTH = GUESTS.length() + 2 * HOST_BYTES;

    /** What every guest's name, and no other, is {@code LIKE}. */
    public static final String GUESTS_IN_SQL = GUESTS + "_".repeat(2 * HOST_BYTES) + ".%";

    private Owners() {}

    /**
     * An owner that another has made, such as a contest's entry. Its things are its own, but one host's guests together may
     * hold no more of a shared resource than a single owner.
     */
    public static String guestOf(String host, String name) {
        return GUESTS + HexFormat.of().formatHex(Hashes.sha256().digest(host.getBytes(UTF_8)), 0, HOST_BYTES) + "."
                + name;
    }

    /** The name that its host gave a guest; empty for any other owner. */
    public static Optional<String> guestName(String owner) {
        return isGuest(owner) ? Optional.of(owner.substring(GROUP_LENGTH + 1)) : Optional.empty();
    }

    /** What all the guests of one host have in common. Any other owner is a group by itself. */
    public static String groupOf(String owner) {
        return isGuest(owner) ? owner.substring(0, GROUP_LENGTH) : owner;
    }

    private static boolean isGuest(String owner) {
        return owner.startsWith(GUESTS) && owner.startsWith(".", GROUP_LENGTH);
    }

    public static boolean isName(String owner) {
        return NAME.matcher(owner).matches();
    }
}
