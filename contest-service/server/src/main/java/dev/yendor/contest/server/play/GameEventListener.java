package dev.yendor.contest.server.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.bus.ConsumerPolicy;
import dev.yendor.bus.EventDeserializer;
import dev.yendor.bus.Parsed;
import dev.yendor.bus.Topic;
import dev.yendor.channels.ChannelSettings;
import dev.yendor.contest.score.Outcome;
import dev.yendor.contest.server.games.GameTag;
import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.contracts.event.GameWon;
import dev.yendor.contracts.service.Owners;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jspecify.annotations.Nullable;

/** Follows {@code yendor.game.events} for the games of entries. */
@Singleton
public final class GameEventListener {
    private static final String CHANNEL = "game-events";
    private static final String CREATED = "yendor.game.created";
    private static final String LOST = "yendor.game.lost";

    private final ConsumerPolicy policy;
    private final LiveResults results;

    /** What is needed of the data of a game's creation, win or loss. */
    public record GameNews(
            @Nullable List<String> tags,
            @Nullable String forkedFrom,
            @Nullable Integer turns,
            @Nullable Integer optimal,
            @Nullable Integer reference) {}

    /** Named in {@code application.properties}. */
    public static final class NewsDeserializer extends EventDeserializer<GameNews> {
        public NewsDeserializer() {
            super(GameNews.class, CREATED, GameWon.TYPE, LOST);
        }
    }

    /** Named in {@code META-INF/services}. */
    public static final class Channels extends ChannelSettings {
        @Override
        protected void declare(Builder channels) {
            channels.incoming(CHANNEL, Topic.GAME_EVENTS, "contest.games", true);
        }
    }

    GameEventListener(ConsumerPolicy policy, LiveResults results) {
        this.policy = policy;
        this.results = results;
    }

    @Incoming(CHANNEL)
    @Blocking
    void receive(ConsumerRecords<String, Parsed<CloudEvent<GameNews>>> batch) {
        policy.consumeAll(
                batch,
                events -> results.record(
                        events.stream().flatMap(event -> news(event).stream()).toList()));
    }

    private static Optional<LiveResults.News> news(CloudEvent<GameNews> event) {
        GameNews data = event.data();
        return Owners.guestName(event.owner()).flatMap(entry -> switch (event.type()) {
            case CREATED ->
                GameTag.indexIn(requireNonNullElse(data.tags, List.of()))
                        .filter(index -> data.forkedFrom == null)
                        .map(index -> new LiveResults.Dealt(entry, event.subject(), index));
            case LOST -> Optional.of(new LiveResults.Ended(entry, event.subject(), Outcome.LOST));
            default ->
                Optional.of(new LiveResults.Ended(
                        entry,
                        event.subject(),
                        Outcome.won(requireNonNull(data.turns), data.optimal != null ? data.optimal : data.reference)));
        });
    }
}
