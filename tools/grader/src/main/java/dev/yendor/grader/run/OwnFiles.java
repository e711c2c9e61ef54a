package dev.yendor.grader.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that a program needs in its working folder, such as a weapon's images. A run gets their folders made anew and
 * a link to each file, so that whatever the program saves there stays in the run's own folder.
 *
 * @param entries each file or folder by its place in a run's folder, with a folder before what is in it
 */
record OwnFiles(Map<Path, Path> entries) {
    /** The time of a copied picture, by which it is told from one that the program has saved. */
    static final FileTime COPIED = FileTime.fromMillis(0);

    private static final int MOST_FOUND = 3000;
    private static final int DEEPEST = 8;
    private static final Pattern SOURCE = Pattern.compile("\\..*|.*\\.(c|h|o|d|a|cpp|hpp|md|pdf|cmake)|Makefile");

    /**
     * Finds what lies beside the program, or beside the folder that it was built in, and is named in it.
     *
     * @param text the program's bytes
     * @param given what the user has named besides
     */
    static OwnFiles of(Path program, String text, List<Path> given) throws IOException {
        Map<Path, Path> entries = new LinkedHashMap<>();
        for (Path path : given) {
            add(entries, path, Integer.MAX_VALUE, name -> true);
        }
        Path beside = requireNonNull(program.getParent());
        Path above = beside.getParent();
        boolean builtApart = above != null && !isProject(beside) && isProject(above);
        for (Path folder : builtApart ? List.of(beside, requireNonNull(above)) : List.of(beside)) {
            try (Stream<Path> neighbours = Files.list(folder)) {
                for (Path path : neighbours.sorted().toList()) {
                    if (!path.equals(program) && isNamed(path.getFileName().toString(), text)) {
                        add(
                                entries,
                                path,
                                MOST_FOUND,
                                name -> !SOURCE.matcher(name).matches());
                    }
                }
            }
        }
        return new OwnFiles(entries);
    }

    private static boolean isProject(Path folder) {
        return Files.exists(folder.resolve("CMakeLists.txt"))
                || Files.exists(folder.resolve("Makefile")) && !Files.exists(folder.resolve("CMakeCache.txt"));
    }

    /** Whether a path in the program could begin with this name. */
    private static boolean isNamed(String name, String text) {
        String bytes = new String(name.getBytes(UTF_8), ISO_8859_1);
        for (int at = text.indexOf(bytes); at >= 0; at = text.indexOf(bytes, at + 1)) {
            String before = text.substring(Math.max(0, at - 2), at);
            String after = text.substring(at + bytes.length(), Math.min(text.length(), at + bytes.length() + 1));
            if ((before.equals("./") || !before.matches("(?s).?[\\w/.-]")) && after.matches("[/\\x00\\s\"']?")) {
                return true;
            }
        }
        return false;
    }

    private static void add(Map<Path, Path> entries, Path top, int most, Predicate<String> isWanted) {
        Path parent = requireNonNull(top.getParent());
        Deque<Path> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty() && entries.size() < most) {
            Path path = waiting.remove();
            Path place = parent.relativize(path);
            if (isWanted.test(path.getFileName().toString()) && place.getNameCount() <= DEEPEST) {
                entries.putIfAbsent(place, path);
                Stream.ofNullable(path.toFile().listFiles())
                        .flatMap(Stream::of)
                        .map(File::toPath)
                        .sorted()
                        .forEach(waiting::add);
            }
        }
    }

    static boolean isBmp(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".bmp");
    }

    /** What the folder has already, which is the scene and its textures, is kept. */
    void putIn(Path folder) throws IOException {
        for (Map.Entry<Path, Path> entry : entries.entrySet()) {
            Path place = folder.resolve(entry.getKey());
            if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)
                    || !Files.isDirectory(requireNonNull(place.getParent()))) {
                continue;
            }
            if (Files.isDirectory(entry.getValue())) {
                Files.createDirectory(place);
            } else if (isBmp(place) && Files.isReadable(entry.getValue())) {
                // It may be an earlier screenshot, which saving through a link would overwrite.
                Files.setLastModifiedTime(Files.copy(entry.getValue(), place), COPIED);
            } else {
                Files.createSymbolicLink(place, entry.getValue());
            }
        }
    }
}
