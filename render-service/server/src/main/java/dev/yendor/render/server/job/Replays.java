package dev.yendor.render.server.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.bus.Letter;
import dev.yendor.contracts.event.GameWon;
import dev.yendor.http.Caller;
import dev.yendor.http.Json;
import dev.yendor.render.server.Channels;
import dev.yendor.render.server.letters.Consuming;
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
class Replays {
    private final Planner planner;
    private final Jobs jobs;
    private final Consuming consuming;

    /** As much of any game event as is needed to tell whether it is a win. */
    record Envelope(String type, String owner, String subject, JsonNode data) {}

    Replays(Planner planner, Jobs jobs, Consuming consuming) {
        this.planner = planner;
        this.jobs = jobs;
        this.consuming = consuming;
    }

    @Incoming(Channels.GAMES_IN)
    @Blocking
    void watch(ConsumerRecord<String, byte[]> record) {
        String type = Letter.header(record.headers(), Letter.TYPE);
        if (type.isEmpty() || type.equals(GameWon.TYPE)) {
            consuming
                    .parse(record, Envelope.class)
                    .filter(event ->
                            event.type().equals(GameWon.TYPE) && event.data().has("stage"))
                    .ifPresent(event -> consuming.process(List.of(record), () -> film(event)));
        }
    }

    private void film(Envelope event) throws IOException {
        if (!Caller.isName(event.owner())) {
            throw new IllegalArgumentException("The event's owner is not a name");
        }
        GameWon won = Json.read(Json.bytes(event.data()), GameWon.class);
        var request = new JobRequest(
                List.of(new ShotSpec(null, null, null, null, null, won.stage())),
                null,
                null,
                null,
                null,
                null,
                List.of("replay", won.game()));
        jobs.submitReplay(planner.plan(event.owner(), request), event.subject());
    }
}
