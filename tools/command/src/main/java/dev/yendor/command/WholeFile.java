package dev.yendor.command;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file completely or not at all, so that a failure leaves what was there before. */
public final class WholeFile {
    /** What goes into the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Refuses a file that could not be written, before the work whose result it is to hold. */
    public static void checkPlace(Path target) throws IOException {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "this is a folder; name a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        if (!Files.isWritable(Files.exists(target) ? target : folder)) {
            throw new AccessDeniedException(target.toString());
        }
    }

    public static void write(Path target, Content content) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            // A pipe or device is written to, not replaced.
            stream(target, content);
            return;
        }
        Path real = exists ? target.toRealPath() : target.toAbsolutePath();
        long process = ProcessHandle.current().pid();
        long thread = Thread.currentThread().getId();
        Path draft = real.resolveSibling(".yendor-" + process + "-" + thread + ".part");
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
