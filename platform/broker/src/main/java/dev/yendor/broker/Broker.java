package dev.yendor.broker;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** Usage: {@code Broker FOLDER PORT}. One node on 127.0.0.1, which is its own controller on the next port. */
public final class Broker {
    private static final Duration WAIT_FOR_ROOM = Duration.ofSeconds(45);

    private Broker() {}

    public static void main(String[] args) throws Exception {
        // Kafka's other threads would keep a broken broker alive.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> halt("Kafka has failed: " + failure));
        Path folder = Files.createDirectories(Path.of(args[0]).toAbsolutePath());
        guard(folder);
        if (!Files.exists(folder.resolve("meta.properties"))) {
            format(folder.toString());
        }
        var server = new KafkaRaftServer(
                KafkaConfig.fromProps(settings(folder, Integer.parseInt(args[1])), false), Time.SYSTEM);
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        server.startup();
        server.awaitShutdown();
    }

    private static void guard(Path folder) throws InterruptedException {
        var disk = new DiskGuard(folder.toFile()::getUsableSpace);
        String full = "The disk that holds " + folder + " is full. Kafka needs " + (DiskGuard.ROOM_TO_START >> 20)
                + " MiB of it free.";
        if (!disk.awaitRoom(WAIT_FOR_ROOM)) {
            halt(full);
        }
        var watcher = new Thread(
                () -> {
                    try {
                        disk.awaitShortage();
                        halt(full);
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                },
                "disk-guard");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Skips the orderly shutdown, which writes. Kafka recovers from this as from a crash. */
    private static void halt(String reason) {
        System.err.println(reason);
        Runtime.getRuntime().halt(1);
    }

    private static void format(String folder) throws Exception {
        new Formatter()
                .setNodeId(1)
                .setClusterId(Uuid.randomUuid().toString())
                .setDirectories(List.of(folder))
                .setMetadataLogDirectory(folder)
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .run();
    }

    private static Properties settings(Path folder, int port) throws IOException {
        var settings = new Properties();
        try (InputStream fixed = requireNonNull(Broker.class.getResourceAsStream("broker.properties"))) {
            settings.load(fixed);
        }
        String controller = "127.0.0.1:" + (port + 1);
        settings.setProperty("log.dirs", folder.toString());
        settings.setProperty("listeners", "PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://" + controller);
        // For a broker that is reached through a relay.
        settings.setProperty(
                "advertised.listeners",
                "PLAINTEXT://127.0.0.1:" + Integer.getInteger("yendor.broker.advertised-port", port) + ",CONTROLLER://"
                        + controller);
        settings.setProperty("controller.quorum.voters", "1@" + controller);
        return settings;
    }
}
