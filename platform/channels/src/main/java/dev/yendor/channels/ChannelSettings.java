package dev.yendor.channels;

import dev.yendor.bus.Topic;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.PropertiesConfigSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.spi.ConfigSource;

/**
 * Gives a service's Reactive Messaging channels their topics and groups, which follow from {@code yendor.kafka.prefix}. A
 * service lists a subclass in {@code META-INF/services/io.smallrye.config.ConfigSourceFactory}.
 */
public abstract class ChannelSettings implements ConfigSourceFactory {
    /** The settings so far. They are read before any mapping is, so nothing in them has been checked yet. */
    protected static final class Builder {
        private final ConfigSourceContext context;
        private final Map<String, String> settings = new HashMap<>();

        private Builder(ConfigSourceContext context) {
            this.context = context;
        }

        public Optional<String> setting(String name) {
            return Optional.ofNullable(context.getValue(name))
                    .map(ConfigValue::getValue)
                    .map(String::strip)
                    .filter(value -> !value.isEmpty());
        }

        public void set(String name, Object value) {
            settings.put(name, String.valueOf(value));
        }

        /** @param group its name after the prefix, such as {@code render.games} */
        public void incoming(String channel, Topic topic, String group, boolean enabled) {
            String base = channel("incoming", channel, topic, enabled);
            set(base + "group.id", prefix() + group);
            // With a name of its own, a restarted process gets its partitions back at once.
            setting("yendor.instance").ifPresent(name -> set(base + "group.instance.id", name));
        }

        public void outgoing(String channel, Topic topic, boolean enabled) {
            channel("outgoing", channel, topic, enabled);
        }

        private String channel(String direction, String channel, Topic topic, boolean enabled) {
            String base = "mp.messaging." + direction + "." + channel + ".";
            set(base + "enabled", enabled);
            set(base + "topic", prefix() + topic.suffix());
            return base;
        }

        private String prefix() {
            return setting("yendor.kafka.prefix").orElse("yendor.");
        }
    }

    protected abstract void declare(Builder channels);

    @Override
    public final Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        var channels = new Builder(context);
        declare(channels);
        return List.of(new PropertiesConfigSource(channels.settings, "yendor.channels", 260));
    }
}
