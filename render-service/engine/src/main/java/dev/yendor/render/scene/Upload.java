package dev.yendor.render.scene;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Files in memory, named by relative paths. No path in a scene can reach beyond them. */
public final class Upload implements SceneFiles {
    private static final int LONGEST_PATH = 4096;
    private static final int NAMES_SHOWN = 10;

    private final SortedMap<String, byte[]> files = new TreeMap<>();

    /** @throws BadInputException if a name leaves the upload, or two names mean the same file */
    public Upload(Map<String, byte[]> named) {
        named.forEach((given, bytes) -> {
            String name = resolve("", given)
                    .filter(path -> !path.isEmpty() && !given.startsWith("/") && !given.startsWith("\\"))
                    .orElseThrow(
                            () -> refusal("bad-path", "the file name '" + given + "' is not a path within the upload"));
            if (files.put(name, bytes) != null) {
                throw refusal("bad-path", "the upload has two files named '" + name + "'");
            }
        });
    }

    /** The files by name, in an order that does not depend on how they arrived. */
    public SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** The names of the {@code .cub} files. */
    public List<String> scenes() {
        return files.keySet().stream()
                // macOS adds a ._ twin of each file to a zip.
                .filter(name -> name.endsWith(".cub") && !fileName(name).startsWith("._"))
                .toList();
    }

    /** The name of the scene to read: the wanted one, or else the only one. */
    public String entry(@Nullable String wanted) {
        List<String> scenes = scenes();
        if (wanted == null && scenes.size() == 1) {
            return scenes.get(0);
        }
        String listed = scenes.isEmpty()
                ? "no .cub file"
                : String.join(", ", scenes.subList(0, Math.min(NAMES_SHOWN, scenes.size())))
                        + (scenes.size() > NAMES_SHOWN ? " and more" : "");
        if (wanted == null) {
            throw scenes.isEmpty()
                    ? refusal("no-scene", "the upload has " + listed)
                    : refusal("several-scenes", "the upload has " + listed + "; choose one as the entry");
        }
        return find("", wanted)
                .orElseThrow(() -> refusal("no-scene", "'" + wanted + "' is not in the upload, which has " + listed));
    }

    /** Tries the scene's folder and each above it, then a file name that only one file has. */
    @Override
    public Optional<String> find(String scene, String path) {
        if (path.length() > LONGEST_PATH) {
            return Optional.empty();
        }
        String folder = scene;
        do {
            folder = folderOf(folder);
            Optional<String> found = resolve(folder, path).filter(files::containsKey);
            if (found.isPresent()) {
                return found;
            }
        } while (!folder.isEmpty());
        String wanted = fileName(canonical(path));
        List<String> namesakes = files.keySet().stream()
                .filter(name -> fileName(name).equals(wanted))
                .toList();
        return namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty();
    }

    @Override
    public byte[] read(String name, int mostBytes) throws IOException {
        byte[] bytes = files.get(name);
        if (bytes == null) {
            throw new IOException("no such file in the upload");
        }
        return within(bytes, mostBytes);
    }

    static byte[] within(byte[] bytes, int mostBytes) throws IOException {
        if (bytes.length > mostBytes) {
            throw new IOException("it is past the limit of " + mostBytes + " bytes");
        }
        return bytes;
    }

    /** The path as seen from a folder, without dots; absent if it climbs above the top. */
    static Optional<String> resolve(String folder, String path) {
        if (path.length() > LONGEST_PATH) {
            return Optional.empty();
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : canonical(folder + "/" + path).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.addLast(part);
            }
        }
        return Optional.of(String.join("/", parts));
    }

    static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    static String fileName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** Windows writes backslashes, and macOS decomposes accented letters. */
    private static String canonical(String path) {
        return Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
    }

    private static BadInputException refusal(String code, String message) {
        return new BadInputException(Fault.of(code, message));
    }
}
