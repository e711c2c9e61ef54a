package dev.yendor.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A file that says how far a download has come.
 *
 * @param subject what is being downloaded, so that no other download goes on from it
 */
record ResumeMark(Path file, String subject) {
    /** 0 unless the mark is this download's. */
    int read() throws IOException {
        String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8).strip() : "";
        return text.matches(Pattern.quote(subject) + " \\d{1,9}")
                ? Integer.parseInt(text.substring(subject.length() + 1))
                : 0;
    }

    void write(int reached) throws IOException {
        Download.write(new ByteArrayInputStream((subject + " " + reached).getBytes(UTF_8)), file);
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }
}
