package dev.yendor.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
    private static final Api API = Stack.shared().api();
    private static String job;

    @BeforeAll
    static void render() {
        var farm = new Farm(API);
        job = farm.submit(
                "{'shots': [{'scene': '%s', 'random': {'count': 600}}], 'width': 32, 'height': 24, 'layers': ['color', 'instances']}"
                        .formatted(farm.scene(Farm.HALL)));
        farm.succeeded(job);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "format=zip&layers=color&from=7",
                "format=webdataset",
                "format=coco",
                "format=yolo&to=300",
                "format=yolo-seg"
            })
    void anEndedJobsArchiveHasALengthATagAndRanges(String query) {
        String path = job + "/archive?" + query;
        Reply head = API.send("HEAD", path, null).expect(200);
        Reply whole = API.send("GET", path, null).expect(200);
        int length = whole.body().length;
        String tag = whole.header("ETag");
        assertThat(List.of(head.header("Content-Length"), head.header("ETag")))
                .containsExactly(String.valueOf(length), tag);

        Reply rest = API.with("Range", "bytes=" + length / 3 + "-")
                .with("If-Range", tag)
                .send("GET", path, null)
                .expect(206);

        assertThat(Arrays.mismatch(rest.body(), Arrays.copyOfRange(whole.body(), length / 3, length)))
                .isEqualTo(-1);
        assertThat(rest.header("Content-Range")).isEqualTo("bytes " + length / 3 + "-" + (length - 1) + "/" + length);
        API.with("Range", "bytes=5-")
                .with("If-Range", "\"other\"")
                .send("GET", path, null)
                .expect(200);
        API.with("If-None-Match", tag).send("GET", path, null).expect(304);
        assertThat(API.with("Range", "bytes=" + length + "-")
                        .send("GET", path, null)
                        .expect(416)
                        .header("Content-Range"))
                .isEqualTo("bytes */" + length);
    }

    /** The kept part is spoiled, to show that it is not fetched again. */
    @Test
    void theCommandLineGoesOnWithAFileOnlyIfItIsStillTheSameArchive(@TempDir Path folder) throws IOException {
        Reply whole = API.send("GET", job + "/archive", null);
        byte[] spoiled = whole.body().clone();
        spoiled[100] ^= 1;
        for (String tag : List.of(whole.header("ETag"), "\"other\"")) {
            Files.write(folder.resolve("a.zip.part"), Arrays.copyOf(spoiled, 5000));
            Files.writeString(folder.resolve("a.zip.part.etag"), tag);

            Stack.shared()
                    .cli(folder, "jobs", "download", job.substring(Farm.JOBS.length() + 1), "-o", "a.zip")
                    .succeeded();

            assertThat(Arrays.mismatch(
                            Files.readAllBytes(folder.resolve("a.zip")),
                            tag.equals("\"other\"") ? whole.body() : spoiled))
                    .isEqualTo(-1);
            assertThat(folder.toFile().list()).containsExactly("a.zip");
        }
    }
}
