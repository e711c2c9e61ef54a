package dev.yendor.render.scene;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.cub.Reference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows a scene to every file that it names, later levels included, and reads each once. */
final class Survey {
    private static final int MOST_BYTES = 256 << 20;

    private final SceneFiles files;
    private final Map<String, byte[]> read = new HashMap<>();
    private final List<Bundle.Link> links = new ArrayList<>();
    private int bytesLeft = MOST_BYTES;

    Survey(SceneFiles files) {
        this.files = files;
    }

    /** The file that a scene's path stands for. */
    Optional<String> follow(String scene, Reference reference) {
        Optional<String> found = files.find(scene, reference.path());
        found.ifPresent(name -> links.add(new Bundle.Link(scene, reference.path(), name)));
        return found;
    }

    byte[] read(String name) throws IOException {
        byte[] bytes = read.get(name);
        if (bytes == null) {
            bytes = files.read(name, bytesLeft);
            bytesLeft -= bytes.length;
            read.put(name, bytes);
        }
        return bytes;
    }

    long bytesRead() {
        return (long) MOST_BYTES - bytesLeft;
    }

    Bundle bundle(String entry) {
        return files instanceof Upload
                ? new Bundle(entry, new Upload(read))
                : Bundle.ofDisk(entry, links, name -> requireNonNull(read.get(name)));
    }
}
