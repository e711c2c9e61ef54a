package dev.yendor.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folder that {@code yendor} is in: a checkout, whose jars are in its modules, or a release, which has them in {@code lib}. */
public final class Home {
    private Home() {}

    public static Path path() {
        return Path.of(System.getProperty("yendor.home", "")).toAbsolutePath();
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
                    path().resolve("lib/shared/main"), "*.{kafka-clients,snappy-java,zstd-jni}-*.jar")) {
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
