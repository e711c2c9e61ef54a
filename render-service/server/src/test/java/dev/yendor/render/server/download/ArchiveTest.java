package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.runtime.Json;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Archives of a made-up job: 600 frames of three scenes, in chunks of 70, of which the third is not done. */
class ArchiveTest {
    private static final int FRAMES = 600;
    private static final int DONE = FRAMES - 70;

    @TempDir
    Path folder;

    private StoredJob job;

    @BeforeEach
    void store() throws IOException {
        job = new StoredJob(folder, FRAMES, 70);
        job.chunks.clear(2);
    }

    private byte[] whole(Archive.Kind kind) throws IOException {
        var out = new ByteArrayOutputStream();
        ArchiveOutput.whole(job.archive(kind).writer(), out);
        return out.toByteArray();
    }

    /** Reads it both as a stream, which checks each file, and by its directory. */
    private Map<String, String> unzip(Archive.Kind kind) throws IOException {
        Path file = Files.write(folder.resolve("a.zip"), whole(kind));
        Map<String, String> files = new LinkedHashMap<>();
        try (var stream = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)));
                var zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry = stream.getNextEntry(); entry != null; entry = stream.getNextEntry()) {
                byte[] content = stream.readAllBytes();
                assertThat(zip.getInputStream(zip.getEntry(entry.getName())).readAllBytes())
                        .isEqualTo(content);
                assertThat(zip.getEntry(entry.getName()).getCrc()).isEqualTo(entry.getCrc());
                files.put(entry.getName(), new String(content, UTF_8));
            }
            assertThat(zip.size()).isEqualTo(files.size());
        }
        return files;
    }

    @ParameterizedTest
    @EnumSource
    void everyRangeIsThatPartOfTheWhole(Archive.Kind kind) throws IOException {
        byte[] whole = whole(kind);
        ArchiveOutput.Writer writer = job.archive(kind).writer();
        ArchiveLayout layout = ArchiveOutput.measure(writer);
        assertThat(layout.length()).isEqualTo(whole.length);

        var random = new SplitMix64(1);
        var joined = new ByteArrayOutputStream();
        while (joined.size() < whole.length) {
            int length = 1 + random.nextInt(random.nextInt(2) == 0 ? 40 : whole.length / 6);
            ArchiveOutput.range(writer, layout, joined.size(), Math.min(whole.length, joined.size() + length), joined);
        }
        assertThat(Arrays.mismatch(joined.toByteArray(), whole)).isEqualTo(-1);
    }

    @ParameterizedTest
    @EnumSource
    void theEndNeedsNoChunkButThoseOfTheLastBlock(Archive.Kind kind) throws IOException {
        byte[] whole = whole(kind);
        ArchiveOutput.Writer writer = job.archive(kind).writer();
        ArchiveLayout layout = ArchiveOutput.measure(writer);
        for (int chunk = 0; chunk < 512 / 70; chunk++) {
            Files.delete(job.file(chunk));
        }

        var end = new ByteArrayOutputStream();
        ArchiveOutput.range(writer, layout, whole.length - 3000, whole.length, end);

        assertThat(whole).endsWith(end.toByteArray());
    }

    /** If this fails because a format has changed on purpose, raise {@link Archive#REVISION} with the hash. */
    @Test
    void theSameTagMeansTheSameBytes() throws IOException {
        var all = new ByteArrayOutputStream();
        for (Archive.Kind kind : Archive.Kind.values()) {
            all.write(whole(kind));
        }

        assertThat(Archive.REVISION + " " + Hashes.sha256Hex(all.toByteArray()).substring(0, 16))
                .isEqualTo("1 46e0eea0dd31dede");
    }

    @Test
    void aTagTellsFormatsAndStagesOfAJobApart() {
        Set<String> tags = new HashSet<>(Stream.of(Archive.Kind.values())
                .map(kind -> job.archive(kind).tag())
                .toList());
        job.chunks.set(2);
        tags.add(job.archive(Archive.Kind.ZIP).tag());

        assertThat(tags).hasSize(Archive.Kind.values().length + 1);
    }

    @Test
    void cocoHasEachFramesPicturesAndThing() throws IOException {
        Map<String, String> files = unzip(Archive.Kind.COCO);

        assertThat(files)
                .hasSize(2 * DONE + 3)
                .doesNotContainKey("color/000140.png")
                .containsEntry("color/000599.png", "picture 599");
        assertThat(Json.MAPPER.readTree(files.get("manifest.json")).path("frames"))
                .hasSize(DONE);
        JsonNode coco = Json.MAPPER.readTree(files.get("annotations.json"));
        assertThat(coco.path("images")).hasSize(DONE);
        assertThat(coco.path("annotations")
                        .valueStream()
                        .map(thing -> thing.path("id").asInt()))
                .isEqualTo(IntStream.rangeClosed(1, DONE).boxed().toList());
    }

    @Test
    void yoloHoldsOutAWholeSceneAndGivesBoxesOrPolygons() throws IOException {
        Map<String, String> boxes = unzip(Archive.Kind.YOLO);

        assertThat(boxes.keySet())
                .filteredOn(name -> name.startsWith("images/val/"))
                .hasSize(190)
                .startsWith("images/val/000210.png")
                .endsWith("images/val/000399.png");
        assertThat(boxes).containsEntry("labels/train/000000.txt", "5 0.375000 0.500000 0.500000 0.500000\n");
        assertThat(boxes.get("data.yaml")).contains("val: images/val", "  5: enemy");
        assertThat(unzip(Archive.Kind.YOLO_SEG))
                .containsEntry(
                        "labels/val/000210.txt",
                        "5 0.625000 0.250000 0.625000 0.750000 0.125000 0.750000 0.125000 0.250000\n");
    }

    @Test
    void aTarHasEachFramesFilesTogether() throws IOException {
        List<String> names = new ArrayList<>();
        try (var tar = new TarArchiveInputStream(new ByteArrayInputStream(whole(Archive.Kind.WEBDATASET)))) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                names.add(entry.getName());
            }
        }

        assertThat(names)
                .hasSize(1 + 3 * DONE)
                .startsWith("__card__/__README__.md", "000000.color.png", "000000.instances.png", "000000.json");
    }

    @Test
    void aZipMayHaveMoreThan65535Files() throws IOException {
        job = new StoredJob(folder, 33_000, 4096);

        try (var zip = new ZipFile(
                Files.write(folder.resolve("a.zip"), whole(Archive.Kind.ZIP)).toFile())) {
            assertThat(zip.size()).isEqualTo(66_002);
            assertThat(zip.getInputStream(zip.getEntry("color/032999.png"))).hasContent("picture 32999");
        }
    }

    @Test
    void aFlippedBitAnywhereInAChunkIsFoundAndNeverSent() throws IOException {
        job = new StoredJob(folder, 3, 3);
        byte[] whole = whole(Archive.Kind.ZIP);
        byte[] sound = Files.readAllBytes(job.file(0));
        for (int at = 0; at < sound.length; at++) {
            byte[] damaged = sound.clone();
            damaged[at] ^= (byte) (1 << at % 8);
            Files.write(job.file(0), damaged);
            var sent = new ByteArrayOutputStream();

            assertThatThrownBy(() ->
                            ArchiveOutput.whole(job.archive(Archive.Kind.ZIP).writer(), sent))
                    .as("byte %d", at)
                    .hasMessage("chunk 0 is damaged");
            assertThat(Arrays.mismatch(sent.toByteArray(), whole)).isEqualTo(sent.size());
        }
    }

    @Test
    void aStoredLayoutServesOnlyItsOwnArchive() {
        byte[] file = new ArchiveLayout(new long[] {3, 4, 5}).toFile("tag");

        assertThat(ArchiveLayout.fromFile(file, "tag"))
                .map(ArchiveLayout::length)
                .hasValue(5L);
        assertThat(ArchiveLayout.fromFile(file, "other")).isEmpty();
        assertThat(ArchiveLayout.fromFile(Arrays.copyOf(file, 9), "tag")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bytes=0-       | 0 to 100
            bytes=10-19    | 10 to 20
            bytes=90-500   | 90 to 100
            bytes=-30      | 70 to 100
            bytes=-500     | 0 to 100
            bytes=100-     | nothing
            bytes=-0       | nothing
            bytes=9-3      | everything
            bytes=0-1,5-6  | everything
            frames=1-2     | everything
            """)
    void aRangeIsReadAsHttpSays(String header, String meaning) {
        assertThat(ByteRange.of(header, 100)
                        .map(range -> range.isEmpty() ? "nothing" : range.from() + " to " + range.until())
                        .orElse("everything"))
                .isEqualTo(meaning);
    }
}
