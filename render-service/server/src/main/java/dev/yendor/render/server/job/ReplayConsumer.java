package dev.yendor.render.server.job;

import dev.yendor.bus.ConsumerPolicy;
import dev.yendor.bus.EventDeserializer;
import dev.yendor.bus.Parsed;
import dev.yendor.contracts.event.CloudEvent;
import dev.yendor.contracts.event.GameWon;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.plan.JobRequest;
import dev.yendor.render.server.plan.Planner;
import dev.yendor.render.server.plan.ShotSpec;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Films each won game whose event carries a stage. */
@ApplicationScoped
public class ReplayConsumer {
    private final Planner planner;
    private final Jobs jobs;
    private final ConsumerPolicy policy;

    /** Reads the channel's records. */
    public static final class Wins extends EventDeserializer<GameWon> {
        public Wins() {
            super(GameWon.class, GameWon.TYPE);
        }
    }

    ReplayConsumer(Planner planner, Jobs jobs, ConsumerPolicy policy) {
        this.planner = planner;
        this.jobs = jobs;
        this.policy = policy;
    }

    @Incoming(Channels.GAMES_IN)
    @Blocking
    void watch(ConsumerRecord<String, Parsed<CloudEvent<GameWon>>> record) {
        policy.consume(record, this::film);
    }

    private void film(CloudEvent<GameWon> event) throws IOException {
        GameWon won = event.data();
        if (won.stage() == null) {
            return;
        }
        var request = JobRequest.of(
                new ShotSpec(null, null, null, null, null, won.stage(), null), List.of("replay", won.game()));
        jobs.submitReplay(planner.plan(event.owner(), request), event.subject());
    }
}
