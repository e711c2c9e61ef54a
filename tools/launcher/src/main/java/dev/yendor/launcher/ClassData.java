package dev.yendor.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * A program's class-data archive, which spares its JVM most of the loading and checking of classes. The JVM writes one as
 * it exits from its first run. It lies beside the jar, under a name that changes with the jar and the JDK.
 */
final class ClassData {
    private final String role;
    private final Path archive;
    private final Path draft;

    /** @param role which use of the jar this is, since a worker and a coordinator load different classes */
    ClassData(Path jar, String role) {
        this.role = role;
        int version = Objects.hash(
                jar.toFile().lastModified(),
                System.getProperty("java.home"),
                Runtime.version().toString());
        archive = jar.resolveSibling(role + "-" + Integer.toHexString(version) + ".jsa");
        draft = jar.resolveSibling(role + "-" + UUID.randomUUID() + ".jsa.new");
    }

    List<String> javaArguments() {
        if (!System.getenv().getOrDefault("YENDOR_NO_CLASS_DATA", "").isEmpty()) {
            return List.of();
        }
        if (Files.exists(archive)) {
            // Mapped where it was made, the archive needs no patching, and the JDK's own is shared among the processes.
            return List.of(
                    "-XX:SharedArchiveFile=" + archive,
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:ArchiveRelocationMode=0",
                    "-Xlog:cds*=off");
        }
        // Some JDKs come without the base archive that this one builds on, and refuse to start when asked for one.
        boolean possible = System.getProperty("java.vm.info", "").contains("sharing")
                && Files.isWritable(requireNonNull(archive.getParent()));
        return possible ? List.of("-XX:ArchiveClassesAtExit=" + draft, "-Xlog:cds*=off") : List.of();
    }

    /** @param whole whether the JVM did its work and then exited by itself. One that was killed may have left half a file. */
    void finish(boolean whole) throws IOException {
        if (whole && Files.exists(draft)) {
            try (DirectoryStream<Path> outdated =
                    Files.newDirectoryStream(requireNonNull(archive.getParent()), role + "-*.jsa")) {
                for (Path file : outdated) {
                    Files.deleteIfExists(file);
                }
            }
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        }
        Files.deleteIfExists(draft);
    }
}
