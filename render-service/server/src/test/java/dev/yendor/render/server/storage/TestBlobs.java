package dev.yendor.render.server.storage;

import java.nio.file.Path;

/** A frame store for the tests of other packages. */
public final class TestBlobs {
    private TestBlobs() {}

    public static Blobs in(Path folder) {
        return new FolderBlobs(folder);
    }
}
