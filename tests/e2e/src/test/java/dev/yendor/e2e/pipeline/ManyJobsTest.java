package dev.yendor.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.e2e.Events;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyJobsTest {
    private static final String JOBS = Farm.JOBS;

    private final Api api = Stack.shared().api();
    private final Farm farm = new Farm(api);
    private final String scene = farm.scene(Farm.HALL);
    private final String night = UUID.randomUUID().toString();

    private String submit(int frames, String more) {
        return farm.submit("{'shots': [{'scene': '%s', 'tour': {'frames': %d}}], %s}"
                .formatted(scene, frames, more.replace("NIGHT", night)));
    }

    private List<String> found(String query) {
        return api.get(JOBS + "?tag=" + night + query)
                .path("items")
                .valueStream()
                .map(job -> JOBS + "/" + job.path("id").asText())
                .toList();
    }

    private int change(String action, String more) {
        return api.post(JOBS + "/" + action, "{'tags': ['" + night + "']" + more + "}")
                .path("count")
                .asInt();
    }

    @Test
    void filtersFindAndChangeExactlyTheirJobs(@TempDir Path folder) throws IOException {
        String done = submit(1, "'tags': ['NIGHT', 'a']");
        String created = api.get(done + "?wait=60").path("createdAt").asText();
        String paused = submit(900_000, "'tags': ['NIGHT', 'a', 'b']");
        assertThat(api.get(paused).has("etaSeconds")).isTrue();
        api.post(paused + "/pause", null);

        assertThat(api.get(paused + "?wait=1").path("status").asText()).isEqualTo("paused");
        assertThat(found("&tag=a&tag=b")).containsExactly(paused);
        assertThat(found("&status=paused&status=succeeded&owner=*")).containsExactly(paused, done);
        assertThat(found("&createdAfter=" + created)).containsExactly(paused);
        assertThat(found("&createdBefore=" + created)).isEmpty();
        assertThat(found(
                        "&createdBefore=" + Instant.parse(created).plusMillis(1).atOffset(ZoneOffset.ofHours(2))))
                .containsExactly(done);
        assertThat(change("delete", ", 'dryRun': true")).isEqualTo(2);
        assertThat(change("cancel", "")).isEqualTo(1);
        assertThat(change("delete", ", 'statuses': ['cancelled', 'failed']")).isEqualTo(1);
        assertThat(found("")).containsExactly(done);
        assertThat(Stack.shared()
                        .cli(folder, "jobs", "delete", "--tag", night, "--tag", "a")
                        .succeeded()
                        .out())
                .isEqualTo("1 job deleted\n");
        try (var events = new Events(api, "?type=yendor.job.deleted&subject=" + done.substring(JOBS.length() + 1))) {
            assertThat(events.next().at("/data/tags/0").asText()).isEqualTo(night);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'dryRun': true}",
                "{'tags': ['x'], 'statuses': []}",
                "{'tags': ['']}",
                "{'tag': ['x']}",
                "{'createdBefore': 'yesterday'}",
                "{'statuses': ['deleted']}"
            })
    void aBulkChangeWithNoClearFilterIsRefused(String body) {
        api.send("POST", JOBS + "/delete", body).problem(422);
    }

    @Test
    void aJobShowsItsTimesAndExpiresWithAnEvent() throws IOException {
        String job = submit(3, "'expiresAfter': 2");
        JsonNode ended = api.get(job + "?wait=60");

        assertThat(Stream.of("createdAt", "startedAt", "endedAt")
                        .map(name -> Instant.parse(ended.path(name).asText()))
                        .toList())
                .isSorted();
        assertThat(Instant.parse(ended.path("expiresAt").asText()))
                .isEqualTo(Instant.parse(ended.path("endedAt").asText()).plusSeconds(2));
        assertThat(ended.path("seconds")).hasSize(4).allMatch(seconds -> seconds.asDouble() > 0);
        try (var events = new Events(
                api, "?type=yendor.job.deleted&subject=" + ended.path("id").asText())) {
            assertThat(events.next().at("/data/status").asText()).isEqualTo("deleted");
        }
        api.send("GET", job, null).problem(404);
    }
}
