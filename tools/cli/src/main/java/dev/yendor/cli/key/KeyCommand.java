package dev.yendor.cli.key;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.KeyLine;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor key}. */
@Command(
        name = "key",
        description =
                "Make a strong API key, print it once, and add its hash to a keys file: yendor key ann --file keys")
public final class KeyCommand implements Callable<Integer> {
    private static final int BYTES = 24;

    @Parameters(
            paramLabel = "OWNER",
            arity = "0..1",
            description = "Whose key it is. Without one, only a key is printed.")
    @Nullable
    String owner;

    @Option(
            names = "--file",
            description = "The keys file, which is created if need be. Without it, a line of owner:key is printed.")
    @Nullable
    Path file;

    @Option(names = "--role", description = "player, reader, user or admin. Default: user.")
    @Nullable
    String role;

    @Option(names = "--name", description = "What the audit log calls this key. Needs --file.")
    @Nullable
    String name;

    @Option(
            names = "--expires",
            paramLabel = "TIME",
            description = "When the key stops working, as 2031-01-31 or 2031-01-31T18:00:00Z. Needs --file.")
    @Nullable
    String expires;

    @Override
    public Integer call() throws IOException {
        if (owner == null && (file != null || role != null)) {
            throw new BadInputException(Fault.in("OWNER", "bad-option", "say whose key it is"));
        }
        if (file == null && (name != null || expires != null)) {
            throw new BadInputException(
                    Fault.in("--file", "bad-option", "a key's name and expiry need a file to be kept in"));
        }
        byte[] random = new byte[BYTES];
        new SecureRandom().nextBytes(random);
        String key = HexFormat.of().formatHex(random);
        System.out.println(owner == null ? key : enter(owner, key));
        return 0;
    }

    /** Returns what the user needs to be shown. */
    private String enter(String holder, String key) throws IOException {
        var line = new KeyLine(
                holder, KeyLine.hashOf(key), KeyLine.role(role), name, expires == null ? null : KeyLine.time(expires));
        if (file == null) {
            return holder + ":" + key + (role == null ? "" : ":" + line.role());
        }
        append(line, file);
        if (line.hasExpired(Instant.now())) {
            System.err.println("yendor: this key has expired already.");
        }
        return key;
    }

    /** A gateway would ignore a key that is added to an invalid file, so that is refused here. */
    private static void append(KeyLine line, Path file) throws IOException {
        String before;
        try {
            before = Files.exists(file) ? Files.readString(file) : "";
        } catch (CharacterCodingException e) {
            throw new BadInputException(
                    Fault.in(file.toString(), "bad-keys", "save it as UTF-8, so that a line can be added"));
        }
        String added = (before.isEmpty() || before.endsWith("\n") ? "" : "\n") + line.text() + "\n";
        BadInputException.under(file.toString(), () -> KeyLine.parseAll(before + added));
        Files.writeString(file, added, StandardOpenOption.CREATE, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
    }
}
