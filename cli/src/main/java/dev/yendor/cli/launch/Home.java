package dev.yendor.cli.launch;

import java.nio.file.Files;
import java.nio.file.Path;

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

    /** @param module the folder of the gateway's or a server's sources */
    static Path quarkusJar(String module) {
        return path().resolve(isRelease() ? "lib/" + Path.of(module).getName(0) : module + "/target/quarkus-app")
                .resolve("quarkus-run.jar");
    }

    private static boolean isRelease() {
        return !Files.exists(path().resolve("pom.xml"));
    }
}
