package dev.yendor.render.server.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderBlobsTest {
    @TempDir
    Path root;

    private List<Path> pendingFiles() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".part")).toList();
        }
    }

    @Test
    void whatADeadWriterLeftIsRemovedAndWhatALiveOneIsWritingIsNot() throws IOException {
        var blobs = new FolderBlobs(root);
        blobs.put("ann/jobs/1/0.chunk", new byte[1]);
        try (PendingBlob live = blobs.draft("ann/jobs/1/1.chunk")) {
            List<Path> own = pendingFiles();
            Files.createFile(root.resolve(".pending/yendor-dead.part"));

            for (Path file : pendingFiles()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(3600)));
            }
            blobs.removeAbandoned();

            assertThat(pendingFiles()).hasSize(1).isEqualTo(own);
            live.commit();
        }
        assertThat(root.resolve("ann/jobs/1").toFile().list()).containsOnly("0.chunk", "1.chunk");
    }
}
