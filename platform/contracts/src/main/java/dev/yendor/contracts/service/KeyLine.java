package dev.yendor.contracts.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One key of a keys file, in either of two forms. Each may be followed by a comment.
 *
 * <pre>
 * OWNER:KEY[:ROLE]
 * OWNER sha256=HEX [role=ROLE] [name="NAME"] [expires=TIME]
 * </pre>
 *
 * @param hash the key's SHA-256, in hexadecimal
 */
public record KeyLine(
        String owner,
        String hash,
        String role,
        @Nullable String name,
        @Nullable Instant expires) {
    private static final List<String> ROLES = List.of("player", "reader", "user", "admin");
    private static final String USUAL_ROLE = "user";
    private static final int SHORTEST_KEY = 16;
    private static final int MOST_KEYS = 10_000;

    private static final String COMMENT = "(?:\\s+#.*)?";
    private static final String FIELD = "\\s+(\\w+)=(?:\"([^\"]*)\"|([^\\s\"]+))";
    private static final Pattern FIELDS = Pattern.compile(FIELD);
    private static final Pattern PLAIN = Pattern.compile("([^\\s:]+)\\s*:\\s*([^\\s:]+)(?:\\s*:\\s*(\\w+))?" + COMMENT);
    private static final Pattern HASHED = Pattern.compile("([^\\s:]+)((?:" + FIELD + "){1,8})" + COMMENT);

    public KeyLine {
        require(Owners.isName(owner), "an owner is " + Owners.FORM);
        require(Owners.guestName(owner).isEmpty(), "that form of name is kept for the entries of contests");
        require(hash.matches("[0-9a-f]{64}"), "sha256 is 64 hexadecimal digits");
        require(ROLES.contains(role), "the role is one of " + String.join(", ", ROLES));
        require(
                name == null || name.matches("[^\"\\p{C}\\p{Zl}\\p{Zp}]{1,64}"),
                "a key's name is 1 to 64 printable characters, with no double quote");
    }

    public static String hashOf(String key) {
        return Hashes.sha256Hex(key.getBytes(UTF_8));
    }

    /** A role as a user typed it; null is the usual one. */
    public static String role(@Nullable String typed) {
        return typed == null ? USUAL_ROLE : typed.toLowerCase(Locale.ROOT);
    }

    /** An RFC 3339 time, or a date, which means the start of that day in UTC. */
    public static Instant time(String typed) {
        try {
            return typed.contains(":")
                    ? OffsetDateTime.parse(typed.replace(' ', 'T')).toInstant()
                    : LocalDate.parse(typed).atStartOfDay(ZoneOffset.UTC).toInstant();
        } catch (DateTimeParseException e) {
            throw refusal("an expiry is written as 2031-01-31 or 2031-01-31T18:00:00Z");
        }
    }

    /** @throws BadInputException naming the line at fault, and never its content */
    public static List<KeyLine> parseAll(String text) {
        Map<String, KeyLine> keys = new LinkedHashMap<>();
        List<String> lines = Text.lines(text);
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).strip();
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    KeyLine key = parse(line);
                    require(keys.put(key.hash, key) == null, "this key is on an earlier line too");
                    require(keys.size() <= MOST_KEYS, "there may be at most " + MOST_KEYS + " keys");
                }
            } catch (BadInputException e) {
                throw new BadInputException(
                        new Fault("bad-keys", e.faults().get(0).message(), number, null, null));
            }
        }
        return List.copyOf(keys.values());
    }

    private static KeyLine parse(String line) {
        Matcher hashed = HASHED.matcher(line);
        if (hashed.matches()) {
            return ofFields(hashed.group(1), hashed.group(2));
        }
        Matcher plain = PLAIN.matcher(line);
        require(
                plain.matches(),
                "write owner:key or owner:key:role, or let 'yendor key OWNER --file FILE' write the line");
        String key = plain.group(2);
        require(key.matches("[!-~]{1,512}"), "a key is up to 512 printable ASCII characters");
        require(
                key.length() >= SHORTEST_KEY,
                "a key of fewer than " + SHORTEST_KEY
                        + " characters could be guessed; 'yendor key' makes a strong one");
        return new KeyLine(plain.group(1), hashOf(key), role(plain.group(3)), null, null);
    }

    private static KeyLine ofFields(String owner, String text) {
        Map<String, String> fields = new HashMap<>();
        FIELDS.matcher(text).results().forEach(field -> {
            String name = field.group(1).toLowerCase(Locale.ROOT);
            require(
                    Set.of("sha256", "role", "name", "expires").contains(name),
                    "the fields are sha256, role, name and expires");
            require(
                    fields.put(name, requireNonNullElse(field.group(2), field.group(3))) == null,
                    name + " is given twice");
        });
        String expires = fields.get("expires");
        return new KeyLine(
                owner,
                fields.getOrDefault("sha256", "").toLowerCase(Locale.ROOT),
                role(fields.get("role")),
                fields.get("name"),
                expires == null ? null : time(expires));
    }

    /** The line in its hashed form. */
    public String text() {
        return owner + " sha256=" + hash + " role=" + role + (name == null ? "" : " name=\"" + name + "\"")
                + (expires == null ? "" : " expires=" + expires);
    }

    public boolean hasExpired(Instant now) {
        return expires != null && !now.isBefore(expires);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw refusal(otherwise);
        }
    }

    private static BadInputException refusal(String why) {
        return new BadInputException(Fault.of("bad-keys", why));
    }
}
