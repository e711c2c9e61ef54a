package dev.yendor.gateway.auth;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Text;
import dev.yendor.contracts.service.KeyLine;
import dev.yendor.gateway.GatewaySettings;
import dev.yendor.http.entry.BindAddress;
import dev.yendor.runtime.settings.Settings;
import dev.yendor.runtime.work.Loop;
import dev.yendor.runtime.work.Watchdog;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The keys that are in force. The file is read again whenever it changes. */
@Singleton
final class KeysFile {
    private static final Logger LOG = Logger.getLogger(KeysFile.class);
    private static final String SETTING = "yendor.security.keys-file";
    private static final int MOST_BYTES = 8 << 20;

    private final @Nullable Loop reloading;
    private volatile KeyRing ring = new KeyRing(List.of());
    private volatile boolean valid = true;
    private byte @Nullable [] lastRead;

    KeysFile(GatewaySettings settings, BindAddress address, Watchdog watchdog, MeterRegistry meters) {
        Optional<Path> file = settings.keysFile().map(Path::of);
        if (file.isEmpty()) {
            address.requireSafeWithout(SETTING);
            reloading = null;
            return;
        }
        try {
            reload(file.get());
        } catch (UncheckedIOException | BadInputException e) {
            throw Settings.invalid(SETTING, file.get() + ": " + e.getMessage());
        }
        // A file that has gone bad is logged by the loop, and the last good keys stay in force.
        reloading = Loop.start(watchdog, "keys-reloader", Duration.ofSeconds(1), () -> reload(file.get()));
        Gauge.builder("yendor.keys.file.valid", () -> valid ? 1 : 0)
                .description("0 while the keys file cannot be used, so that changes to it have no effect")
                .register(meters);
    }

    private boolean reload(Path file) {
        boolean usable = false;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is larger than " + MOST_BYTES + " bytes");
            }
            if (!Arrays.equals(bytes, lastRead)) {
                ring = new KeyRing(KeyLine.parseAll(Text.decode(bytes)));
                lastRead = bytes;
                LOG.infof("%d keys are in force", ring.size());
            }
            usable = true;
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException("it cannot be read (" + e + ")", e);
        } finally {
            valid = usable;
        }
    }

    /** Whether this gateway asks for keys at all. */
    boolean exists() {
        return reloading != null;
    }

    KeyRing ring() {
        return ring;
    }

    @PreDestroy
    void stop() {
        if (reloading != null) {
            reloading.close();
        }
    }
}
