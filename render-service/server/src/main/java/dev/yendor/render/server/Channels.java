package dev.yendor.render.server;

import dev.yendor.bus.Topic;
import dev.yendor.channels.ChannelSettings;
import io.quarkus.runtime.annotations.StaticInitSafe;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** Works out the Reactive Messaging settings that follow from the role, the topic prefix and the worker's threads. */
@StaticInitSafe
public final class Channels extends ChannelSettings {
    public static final String REQUESTS_OUT = "requests-out";
    public static final String REQUESTS_IN = "requests-in";
    public static final String RESULTS_OUT = "results-out";
    public static final String RESULTS_IN = "results-in";
    public static final String GAMES_IN = "games-in";
    public static final String LETTERS_IN = "letters-in";
    public static final String WORKER_POOL = "render";

    /** The workers' consumer group. */
    public static final String WORKERS = "render.requests";

    /** A worker's client id ends in how many chunks it takes at once. */
    private static final Pattern TAKES = Pattern.compile("-takes-([1-9][0-9]{0,3})$");

    /** Empty for a worker that does not say. */
    public static Optional<Integer> chunksAtOnce(String client) {
        return TAKES.matcher(client).results().findFirst().map(found -> Integer.valueOf(found.group(1)));
    }

    @Override
    protected void declare(Builder channels) {
        String role = channels.setting("yendor.render.role").orElse("both").toLowerCase(Locale.ROOT);
        boolean coordinates = !role.equals("worker");
        boolean works = !role.equals("coordinator");
        channels.outgoing(REQUESTS_OUT, Topic.RENDER_REQUESTS, coordinates);
        channels.incoming(REQUESTS_IN, Topic.RENDER_REQUESTS, WORKERS, works);
        channels.outgoing(RESULTS_OUT, Topic.RENDER_RESULTS, works);
        channels.incoming(RESULTS_IN, Topic.RENDER_RESULTS, "render.results", coordinates);
        channels.incoming(GAMES_IN, Topic.GAME_EVENTS, "render.games", coordinates);
        channels.incoming(LETTERS_IN, Topic.DEAD_LETTERS, "render.letters", coordinates);
        // RenderSettings refuses a bad number by name.
        int threads = NumberUtils.toInt(
                channels.setting("yendor.render.worker-threads").orElse(""),
                Runtime.getRuntime().availableProcessors());
        // While one chunk is being synced and reported, the next is already being drawn.
        int chunksAtOnce = 2 * Math.max(1, threads);
        channels.set("smallrye.messaging.worker." + WORKER_POOL + ".max-concurrency", chunksAtOnce);
        channels.set("mp.messaging.incoming." + REQUESTS_IN + ".client.id", "render-worker-takes-" + chunksAtOnce);
    }
}
