package dev.yendor.cli.scene;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file completely or not at all, so that a failure leaves what was there before. */
final class WholeFile {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    static void write(Path target, Content content) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            // A pipe or device is written to, not replaced.
            stream(target, content);
            return;
        }
        Path real = exists ? target.toRealPath() : target.toAbsolutePath();
        Path draft = real.resolveSibling(".yendor-" + ProcessHandle.current().pid() + ".part");
        try {
            stream(draft, content);
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException noFolder) {
            throw new NoSuchFileException(String.valueOf(real.getParent()));
        } catch (AccessDeniedException denied) {
            throw new AccessDeniedException(target.toString());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void stream(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }
}
