package dev.yendor.e2e.agents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clients that openapi-generator makes of the served document, used as their users would. */
@Tag("external")
class GeneratedClientsTest {
    private static final Path PROGRAMS = Scratch.project().resolve("tests/e2e/src/test/clients");
    private static final Path JARS = Scratch.project().resolve("tests/e2e/target/client-jars");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin/java").toString();
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final String server = Stack.shared().api().url();

    @TempDir
    Path folder;

    private String zip;
    private String cub;

    @BeforeEach
    void saveAScene() throws IOException {
        cub = Files.writeString(folder.resolve("hall.cub"), Farm.HALL).toString();
        zip = folder.resolve("hall.zip").toString();
        try (var out = new ZipOutputStream(Files.newOutputStream(Path.of(zip)))) {
            out.putNextEntry(new ZipEntry("hall.cub"));
            out.write(Farm.HALL.getBytes(UTF_8));
        }
    }

    @Test
    void aPythonClientUploadsRendersDownloadsAndWins() {
        generate("-g", "python");

        // CI puts the client's libraries in a Python of their own.
        String python = requireNonNullElse(System.getenv("CLIENT_PYTHON"), "python3");
        Scratch.run(List.of(
                "env",
                "PYTHONPATH=" + folder,
                python,
                PROGRAMS.resolve("use_client.py").toString(),
                server,
                zip,
                cub));
    }

    @Test
    void aJavaClientDoesTheSame() {
        generate(
                "-g",
                "java",
                "--library",
                "native",
                "--additional-properties",
                "useSingleRequestParameter=true",
                "--parameter-name-mappings",
                "wait=waitSeconds");

        String classPath = String.join(File.pathSeparator, folder.toString(), JARS + "/*");
        Scratch.run(List.of(
                JAVA + "c",
                "-J" + QUICK_START,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                folder.toString(),
                "-cp",
                classPath,
                "-sourcepath",
                folder.resolve("src/main/java").toString(),
                PROGRAMS.resolve("java/usage/UseClient.java").toString()));
        Scratch.run(List.of(
                JAVA,
                QUICK_START,
                "-ea",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                classPath,
                "usage.UseClient",
                server,
                zip,
                cub));
    }

    private void generate(String... options) {
        Stream<String> command = Stream.of(
                JAVA,
                QUICK_START,
                "-jar",
                JARS.resolveSibling("openapi-generator-cli.jar").toString(),
                "generate",
                "-i",
                server + "/q/openapi",
                "-o",
                folder.toString(),
                "--global-property",
                "apiTests=false,modelTests=false,apiDocs=false,modelDocs=false");
        Scratch.run(Stream.concat(command, Stream.of(options)).toList());
    }
}
