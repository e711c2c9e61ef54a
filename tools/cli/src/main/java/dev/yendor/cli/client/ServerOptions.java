package dev.yendor.cli.client;

import static java.util.Objects.requireNonNull;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.contest.EntryKey;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.launcher.DataFolder;
import dev.yendor.launcher.LocalStack;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which gateway a command calls: the one named, else the local stack's, else the one at the usual port. */
public final class ServerOptions {
    private static final String USUAL = "http://127.0.0.1:8080";

    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "The gateway. Default: YENDOR_URL, or the one that 'up' started.")
    @Nullable
    String server = System.getenv("YENDOR_URL");

    @Option(names = "--key", description = "An API key. Default: YENDOR_API_KEY.")
    @Nullable
    String key = System.getenv("YENDOR_API_KEY");

    private final DataFolder data = new DataFolder();
    private boolean temporary;

    public Gateway connect() {
        if (key != null && !key.strip().matches("[!-~]*")) {
            throw new BadInputException(Fault.in("--key", "bad-option", "a key is printable ASCII, with no space"));
        }
        return new Gateway(
                isNamed() ? named() : data.url().orElse(USUAL), key == null || key.isBlank() ? null : key.strip());
    }

    /**
     * Starts a local stack if no server is named and none is running.
     *
     * @param keep whether such a stack outlives this command
     */
    public Gateway connectOrStart(boolean keep) throws IOException {
        if (isNamed() || data.url().isPresent() || connect().answers()) {
            return connect();
        }
        System.err.println("No server is running, so one is being started...");
        LocalStack.startAnywhere(data);
        temporary = !keep;
        if (temporary) {
            Runtime.getRuntime().addShutdownHook(new Thread(this::stopTemporary));
        }
        return connect();
    }

    public boolean hasKey() {
        return key != null && !key.isBlank();
    }

    /** Whether the key is that of a contest's entry. */
    public boolean hasEntryKey() {
        return key != null && EntryKey.isClaimedBy(key.strip());
    }

    /** Whether the server will stop when this command ends. */
    public boolean isTemporary() {
        return temporary;
    }

    /** What another command needs on its line to reach the same server. */
    public String asArguments() {
        return isNamed() && !Objects.equals(server, System.getenv("YENDOR_URL")) ? " --server " + server : "";
    }

    private boolean isNamed() {
        return server != null && !server.isBlank();
    }

    private String named() {
        String given = requireNonNull(server).strip().replaceAll("/+$", "");
        String url = given.contains("://") ? given : "http://" + given;
        if (!url.matches("https?://([A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+])(:\\d{1,5})?(/[\\w./-]*)?")) {
            throw new BadInputException(
                    Fault.in("--server", "bad-option", "'" + server + "' is not a URL such as " + USUAL));
        }
        return url;
    }

    private void stopTemporary() {
        try {
            LocalStack.stop(data);
        } catch (IOException | FailedException e) {
            System.err.println("yendor: " + e.getMessage());
        }
    }
}
