package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 70_000})
    void theJdkReadsEveryFileByTheDirectoryAndAsAStream(int files) throws IOException {
        Path file = folder.resolve("a.zip");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            var zip = new ZipWriter(out);
            for (int n = 0; n < files; n++) {
                zip.store(entry(n), new ByteArrayInputStream(content(n)));
            }
            ZipWriter.Entry last = zip.deflate("last", text -> text.write("the end".getBytes(UTF_8)));
            for (int n = 0; n < files; n++) {
                zip.list(entry(n));
            }
            zip.list(last);
            zip.finish();
        }

        try (var zip = new ZipFile(file.toFile())) {
            assertThat(zip.size()).isEqualTo(files + 1);
            assertThat(zip.getInputStream(zip.getEntry("last"))).hasContent("the end");
        }
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (int n = 0; n < files; n++) {
                assertThat(zip.getNextEntry().getName()).isEqualTo("file" + n);
                assertThat(zip.readAllBytes()).isEqualTo(content(n));
            }
        }
    }

    private static byte[] content(int n) {
        return String.valueOf(n * 31).getBytes(UTF_8);
    }

    private static ZipWriter.Entry entry(int n) {
        var crc = new CRC32();
        crc.update(content(n));
        return ZipWriter.Entry.stored("file" + n, (int) crc.getValue(), content(n).length);
    }
}
