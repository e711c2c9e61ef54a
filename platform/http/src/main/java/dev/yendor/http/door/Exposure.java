package dev.yendor.http.door;

import dev.yendor.http.Settings;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where a process listens, and whether it may listen there with no credentials asked. */
@Singleton
public final class Exposure {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1|\\[::1]");

    private final String host;
    private final boolean allowOpen;

    Exposure(
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "yendor.security.allow-open", defaultValue = "false") boolean allowOpen) {
        this.host = host;
        this.allowOpen = allowOpen;
    }

    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    /** Called by a process whose credentials, in the named setting, are absent. */
    public void requireSafeWithout(String setting) {
        if (!allowOpen && !isLoopback(host)) {
            throw Settings.invalid(
                    setting,
                    "it is not set, and yendor.host is " + host
                            + ", so anyone who can reach this process could use it. Set it, or set yendor.security.allow-open=true");
        }
    }
}
