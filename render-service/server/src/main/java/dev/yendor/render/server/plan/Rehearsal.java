package dev.yendor.render.server.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.http.RequestJson;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.RenderSettings;
import dev.yendor.render.server.schedule.ChunkReport;
import dev.yendor.render.server.schedule.ChunkRequest;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.Waiting;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.function.Uncheck;

/** Reads and writes the JSON of a job that nobody runs, so that Jackson has studied its types before the first real one. */
@Singleton
final class Rehearsal {
    private static final byte[] JOB = """
            {"shots": [{"scene": "none", "cameras": [{"x": 1.5, "y": 1.5, "heading": 90}]}]}
            """.getBytes(UTF_8);

    /** Processes that were started with this one should be ready first. */
    private static final Duration DELAY = Duration.ofSeconds(3);

    void start(@Observes StartupEvent start, RequestJson requests, RenderSettings settings) {
        var thread = new Thread(
                () -> {
                    Waiting.pause(DELAY);
                    if (settings.role().coordinates()) {
                        requests.read(JOB, JobRequest.class);
                    }
                    Uncheck.get(Rehearsal::plan);
                    exchangeMessages();
                },
                "rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    static Plan plan() throws IOException {
        var output = new Output(1, 1, Format.PNG, List.of(Layer.COLOR), null);
        var plan = new Plan(output, Json.read(JOB, JobRequest.class).shots(), List.of(0), "");
        return PlanFile.read(PlanFile.write(plan));
    }

    private static void exchangeMessages() {
        for (Object message : List.of(
                new ChunkRequest("", "", 0, 0, 0, 0, 1, 0, null, false),
                new ChunkReport("", 0, 0, ChunkReport.Kind.DONE, "", 0, null, null, false))) {
            Json.read(Json.bytes(message), message.getClass());
        }
    }
}
