package dev.yendor.http;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.Locale;
import java.util.Set;

/** Stops a service at its start when a setting is wrong, with a message that names the setting. */
public final class Settings {
    private Settings() {}

    public static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw invalid(name, "it is " + value + ", and must be from " + least + " to " + most);
        }
        return value;
    }

    public static RuntimeException invalid(String name, String reason) {
        String variable = name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
        return new ConfigurationException("Bad setting " + name + " (" + variable + "): " + reason + ".", Set.of(name));
    }
}
