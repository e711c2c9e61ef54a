package dev.yendor.launcher;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The folder that {@code yendor} is in: a checkout, whose jars are in its modules, or a release, which has them in {@code lib}. */
public final class Home {
    private Home() {}

    public static Path path() {
        return Path.of(System.getProperty("yendor.home", "")).toAbsolutePath();
    }

    /** The commit that this is built from, if that is known: a release has it in a file, and a checkout asks Git. */
    static Optional<String> commit() throws IOException {
        if (isRelease()) {
            Path file = path().resolve("lib/commit");
            return Files.exists(file) ? Files.readAllLines(file).stream().findFirst() : Optional.empty();
        }
        try {
            Process git = new ProcessBuilder("git", "describe", "--always", "--dirty", "--exclude=*")
                    .directory(path().toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader out = git.inputReader()) {
                return Optional.ofNullable(out.readLine());
            }
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }

    static Path brokerJar() {
        return path().resolve(isRelease() ? "lib/broker" : "platform/broker/target")
                .resolve("broker.jar");
    }

    /** A release keeps one copy of the largest jars that the broker and the services both need. */
    static String brokerClassPath() throws IOException {
        List<String> parts =
                new ArrayList<>(List.of(brokerJar().toString(), brokerJar().resolveSibling("lib") + "/*"));
        if (isRelease()) {
            try (DirectoryStream<Path> shared = Files.newDirectoryStream(
                    path().resolve("lib/shared"), "*.{kafka-clients,snappy-java,zstd-jni}-*.jar")) {
                shared.forEach(jar -> parts.add(jar.toString()));
            }
        }
        return String.join(File.pathSeparator, parts);
    }

    /** @param module the folder of the gateway's or a server's sources */
    static Path quarkusJar(String module) {
        return path().resolve(isRelease() ? "lib/" + Path.of(module).getName(0) : module + "/target/quarkus-app")
                .resolve("quarkus-run.jar");
    }

    static boolean isRelease() {
        return !Files.exists(path().resolve("pom.xml"));
    }
}
