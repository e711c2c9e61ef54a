package dev.yendor.store;

import dev.yendor.http.Settings;
import dev.yendor.http.Waiting;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Opens the database that the settings choose, when a bean first asks for it. A render worker never does. */
@Readiness
@Singleton
final class DatabaseChoice implements HealthCheck {
    private static final Logger LOG = Logger.getLogger(DatabaseChoice.class);
    private static final String URL = "yendor.database.url";

    private final DatabaseSettings settings;
    private final String service;
    private final Path data;
    private volatile @Nullable Database opened;

    @ConfigMapping(prefix = "yendor.database")
    interface DatabaseSettings {
        Optional<String> url();

        Optional<String> user();

        Optional<String> password();

        Optional<String> schema();

        @WithDefault("10")
        int connections();
    }

    DatabaseChoice(
            DatabaseSettings settings,
            @ConfigProperty(name = "quarkus.application.name") String application,
            @ConfigProperty(name = "yendor.data", defaultValue = ".yendor") String data) {
        this.settings = settings;
        this.service = application.replace("-service", "");
        this.data = Path.of(data);
    }

    @Produces
    @Singleton
    Database open(MeterRegistry meters) {
        Database database = settings.url().map(this::postgres).orElseGet(this::sqlite);
        FunctionCounter.builder("yendor.database.writes", database, Database::writes)
                .register(meters);
        FunctionCounter.builder("yendor.database.commits", database, Database::commits)
                .register(meters);
        opened = database;
        return database;
    }

    private Database sqlite() {
        try {
            return Database.sqlite(Files.createDirectories(data).resolve(service + ".db"));
        } catch (IOException | RuntimeException e) {
            throw Settings.invalid("yendor.data", "no database can be opened in " + data.toAbsolutePath() + ": " + e);
        }
    }

    private Database postgres(String url) {
        String schema = settings.schema().orElse(service);
        if (!url.startsWith("jdbc:postgresql:")) {
            throw Settings.invalid(
                    URL, "it must look like jdbc:postgresql://HOST:5432/DATABASE, or be unset for SQLite");
        }
        if (!schema.matches("[a-z_][a-z0-9_]{0,62}")) {
            throw Settings.invalid("yendor.database.schema", "it may hold only small letters, digits and '_'");
        }
        int connections = Settings.within("yendor.database.connections", settings.connections(), 4, 200);
        while (true) {
            try {
                return Database.postgres(
                        url, settings.user().orElse(null), settings.password().orElse(null), schema, connections);
            } catch (RuntimeException e) {
                SQLException outage = Outages.behind(e)
                        .orElseThrow(() -> Settings.invalid(
                                URL, "with yendor.database.user and .password, it gives: " + e.getMessage()));
                LOG.warn("Waiting for the database: " + outage.getMessage());
                if (!Waiting.pause(Duration.ofSeconds(2))) {
                    throw e;
                }
            }
        }
    }

    @Override
    public HealthCheckResponse call() {
        Database database = opened;
        try {
            if (database != null) {
                database.read(sql -> sql.select("SELECT 1").mapTo(int.class).one());
            }
            return HealthCheckResponse.up("database");
        } catch (JdbiException e) {
            return HealthCheckResponse.down("database");
        }
    }

    void close(@Disposes Database database) {
        database.close();
    }
}
