package dev.yendor.render.server;

import dev.yendor.bus.Topic;
import io.quarkus.runtime.annotations.StaticInitSafe;
import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.PropertiesConfigSource;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Works out the Reactive Messaging settings that follow from the role, the topic prefix and the worker's threads. */
@StaticInitSafe
public final class Channels implements ConfigSourceFactory {
    public static final String REQUESTS_OUT = "requests-out";
    public static final String REQUESTS_IN = "requests-in";
    public static final String RESULTS_OUT = "results-out";
    public static final String RESULTS_IN = "results-in";
    public static final String GAMES_IN = "games-in";
    public static final String LETTERS_IN = "letters-in";
    public static final String WORKER_POOL = "render";

    /** While one chunk is being synced and reported, the next is already being drawn. */
    public static int chunksAtOnce(int drawingThreads) {
        return drawingThreads * 2;
    }

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        Function<String, Optional<String>> setting = name -> Optional.ofNullable(context.getValue(name))
                .map(ConfigValue::getValue)
                .filter(value -> !value.isBlank());
        String role = setting.apply("yendor.render.role").orElse("both").toLowerCase(Locale.ROOT);
        String prefix = setting.apply("yendor.kafka.prefix").orElse("yendor.");
        Map<String, String> settings = new HashMap<>();
        Map.of(
                        REQUESTS_OUT,
                        Topic.RENDER_REQUESTS,
                        REQUESTS_IN,
                        Topic.RENDER_REQUESTS,
                        RESULTS_OUT,
                        Topic.RENDER_RESULTS,
                        RESULTS_IN,
                        Topic.RENDER_RESULTS,
                        GAMES_IN,
                        Topic.GAME_EVENTS,
                        LETTERS_IN,
                        Topic.DEAD_LETTERS)
                .forEach((channel, topic) -> {
                    boolean incoming = channel.endsWith("-in");
                    boolean workers = channel.equals(REQUESTS_IN) || channel.equals(RESULTS_OUT);
                    String base = "mp.messaging." + (incoming ? "incoming." : "outgoing.") + channel + ".";
                    settings.put(base + "enabled", String.valueOf(!role.equals(workers ? "coordinator" : "worker")));
                    settings.put(base + "topic", prefix + topic.suffix());
                    if (incoming) {
                        settings.put(base + "group.id", prefix + "render." + channel.replace("-in", ""));
                        // With a name of its own, a restarted process gets its partitions back at once.
                        setting.apply("yendor.instance")
                                .ifPresent(name -> settings.put(base + "group.instance.id", name));
                    }
                });
        int threads = setting.apply("yendor.render.worker-threads")
                .filter(text -> text.matches("[1-9]\\d?"))
                .map(Integer::parseInt)
                .orElse(Runtime.getRuntime().availableProcessors());
        settings.put(
                "smallrye.messaging.worker." + WORKER_POOL + ".max-concurrency", String.valueOf(chunksAtOnce(threads)));
        return List.of(new PropertiesConfigSource(settings, "yendor.channels", 260));
    }
}
