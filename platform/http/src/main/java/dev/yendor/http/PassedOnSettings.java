package dev.yendor.http;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.logging.LevelConverter;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Checks the settings that are only passed on to Quarkus, whose own refusal would name its property and not ours. */
public final class PassedOnSettings implements ConfigSourceFactory {
    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        check(
                context,
                "yendor.port",
                "a port, up to 65535",
                text -> Objects.checkIndex(Integer.parseInt(text), 65_536));
        check(context, "yendor.limits.connections", "a whole number", Integer::parseUnsignedInt);
        check(context, "yendor.log.level", "a level, such as INFO or DEBUG", new LevelConverter()::convert);
        for (String timeout : List.of("client", "shutdown", "idle")) {
            check(context, "yendor.timeouts." + timeout, "a time, such as 30s", DurationConverter::parseDuration);
        }
        return List.of();
    }

    private static void check(ConfigSourceContext context, String name, String wanted, Consumer<String> reader) {
        String text = context.getValue(name).getValue();
        try {
            if (text != null && !text.isBlank()) {
                reader.accept(text.strip());
            }
        } catch (RuntimeException unreadable) {
            throw Settings.invalid(name, "it is '" + text + "', and must be " + wanted);
        }
    }
}
