package dev.yendor.cli.verify;

import dev.yendor.cli.contest.BoardText;
import dev.yendor.command.FailedException;
import dev.yendor.contest.bundle.Claim;
import dev.yendor.contest.bundle.MismatchException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code yendor verify}. */
@Command(
        name = "verify",
        description =
                "Check a contest's bundle, with no server: deal every game again, replay it and rank the entries.",
        footer = "%nExits 0 if all holds, and 1 naming the first difference.")
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "BUNDLE", description = "From 'yendor contest export'; - is standard input.")
    Path bundle;

    @Option(names = "--commitment", paramLabel = "HEX", description = "The one that was announced before play.")
    @Nullable
    String commitment;

    @Option(names = "--digest", paramLabel = "HEX", description = "The one that was announced with the result.")
    @Nullable
    String digest;

    @Override
    public Integer call() throws IOException {
        if (Files.isDirectory(bundle)) {
            throw new FileSystemException(bundle.toString(), null, "this is a folder; name a file");
        }
        try (InputStream in = bundle.toString().equals("-") ? System.in : Files.newInputStream(bundle)) {
            BundleFile.Verified verified = BundleFile.verify(in);
            Claim claim = verified.claim();
            requireAnnounced("commitment", commitment, claim.commitment());
            requireAnnounced("digest", digest, claim.digest());
            System.out.print(printable(BoardText.of(claim.leaderboard())));
            System.out.println(printable("Verified '" + claim.name() + "': " + verified.games() + " games replayed."));
            System.out.println("Commitment " + claim.commitment());
            System.out.println("Digest     " + claim.digest());
            return 0;
        } catch (MismatchException difference) {
            throw new FailedException(printable("not verified: " + difference.getMessage()));
        }
    }

    private static void requireAnnounced(String what, @Nullable String announced, String found) {
        if (announced != null && !announced.strip().equalsIgnoreCase(found)) {
            throw new MismatchException("the bundle holds together, but its " + what + " is " + found);
        }
    }

    /** A stranger's bundle must not be able to redraw the terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\n]]", "?");
    }
}
