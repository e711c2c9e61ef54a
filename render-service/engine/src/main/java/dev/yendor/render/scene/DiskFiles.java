package dev.yendor.render.scene;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Files on this machine. */
public final class DiskFiles implements SceneFiles {
    private final Path base;
    private final boolean climbs;

    private DiskFiles(Path base, boolean climbs) {
        this.base = base;
        this.climbs = climbs;
    }

    /** Tries a relative path from the working directory, then from the scene's folder and each folder above it. */
    public static DiskFiles anywhere() {
        return new DiskFiles(Path.of(""), true);
    }

    /** Tries a relative path from one folder only, as a cub3D started there does. */
    public static DiskFiles from(Path root) {
        return new DiskFiles(root, false);
    }

    @Override
    public Optional<String> find(String scene, String path) {
        try {
            Stream<Path> above = climbs
                    ? Stream.iterate(
                            Path.of(scene).toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                    : Stream.empty();
            return Stream.concat(Stream.of(base), above)
                    .map(folder -> folder.resolve(path))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .map(DiskFiles::nameOf);
        } catch (InvalidPathException impossibleName) {
            return Optional.empty();
        }
    }

    @Override
    public byte[] read(String name, int mostBytes) throws IOException {
        try {
            Path file = Path.of(name);
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            try (InputStream in = Files.newInputStream(file)) {
                return Upload.within(in.readNBytes(mostBytes + 1), mostBytes);
            }
        } catch (NoSuchFileException | InvalidPathException absent) {
            throw new IOException("no such file", absent);
        } catch (AccessDeniedException denied) {
            throw new IOException("permission denied", denied);
        }
    }

    /** One name for a file, however it was reached. */
    private static String nameOf(Path file) {
        try {
            Path absolute = file.toAbsolutePath();
            return requireNonNull(absolute.getParent())
                    .toRealPath()
                    .resolve(absolute.getFileName())
                    .toString();
        } catch (IOException vanished) {
            return file.toString();
        }
    }
}
