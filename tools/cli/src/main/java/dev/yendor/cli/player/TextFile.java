package dev.yendor.cli.player;

import dev.yendor.contracts.input.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A map or world that a user names on the command line. */
public final class TextFile {
    private TextFile() {}

    /** Reads a file, or standard input for {@code -}, and refuses one that is larger than any valid one. */
    public static String read(Path file, int mostBytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "this is a folder; name a file");
        }
        byte[] bytes;
        if (file.toString().equals("-")) {
            bytes = System.in.readNBytes(mostBytes + 1);
        } else {
            try (InputStream in = Files.newInputStream(file)) {
                bytes = in.readNBytes(mostBytes + 1);
            }
        }
        if (bytes.length > mostBytes) {
            throw new FileSystemException(file.toString(), null, "larger than the limit of " + mostBytes + " bytes");
        }
        return Text.decode(bytes);
    }
}
