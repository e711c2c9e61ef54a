package dev.yendor.cli.key;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Owners;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor key}. */
@Command(
        name = "key",
        description = "Make a strong API key. With an owner, print a line for a keys file: yendor key ann >> keys")
public final class KeyCommand implements Runnable {
    private static final int BYTES = 24;

    enum Role {
        PLAYER,
        USER,
        ADMIN
    }

    @Parameters(paramLabel = "OWNER", arity = "0..1")
    @Nullable
    String owner;

    @Option(names = "--role", description = "player, user or admin. Default: user.")
    @Nullable
    Role role;

    @Override
    public void run() {
        if (owner == null ? role != null : !Owners.isName(owner)) {
            throw new BadInputException(Fault.in("OWNER", "bad-option", "give an owner of " + Owners.FORM));
        }
        byte[] key = new byte[BYTES];
        new SecureRandom().nextBytes(key);
        System.out.println((owner == null ? "" : owner + ":")
                + HexFormat.of().formatHex(key)
                + (role == null ? "" : ":" + role.name().toLowerCase(Locale.ROOT)));
    }
}
