package dev.yendor.benchmarks.soak;

import dev.yendor.harness.Farm;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A mix of stored commands and heavy requests, sent without waiting for replies. They are heavy so that a client on the
 * same machine can send ten times as many as are served.
 */
final class Burst {
    /** Counted for a request that got no reply. */
    static final int NO_REPLY = 0;

    private static final int MOST_OPEN = 4000;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<Integer, Integer> statuses = new ConcurrentSkipListMap<>();
    private final List<HttpRequest> mix;
    private final Walk walk;

    Burst(String url, String scene, Walk walk) {
        this.walk = walk;
        Function<String, HttpRequest.Builder> to = path -> HttpRequest.newBuilder(URI.create(url + path))
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(3));
        BiFunction<String, String, HttpRequest> post = (path, body) ->
                to.apply(path).POST(BodyPublishers.ofString(body)).build();
        mix = List.of(
                post.apply(walk.commands(), Walk.STEP),
                post.apply("/v1/intcode/runs", "{\"program\": \"1001,7,1,7,1105,1,0,0\", \"maxSteps\": 6000000000}"),
                post.apply("/v1/adventure/worlds", "{\"minLength\": 36}"),
                to.apply(Farm.SCENES + "/" + scene + "/frame?width=7680&height=4320")
                        .build());
    }

    /** The requests a second that a few clients, who wait for their replies, are served. */
    double capacity(Duration time) throws InterruptedException {
        return send(time, 8, Double.POSITIVE_INFINITY);
    }

    /** Returns the rate that was reached, once every request has been answered. */
    double offer(Duration time, double aSecond) throws InterruptedException {
        statuses.clear();
        return send(time, MOST_OPEN, aSecond);
    }

    /** How many replies had each status. */
    Map<Integer, Integer> statuses() {
        return statuses;
    }

    private double send(Duration time, int mostOpen, double aSecond) throws InterruptedException {
        var open = new Semaphore(mostOpen);
        long start = System.nanoTime();
        int sent = 0;
        for (; System.nanoTime() - start < time.toNanos(); sent++) {
            LockSupport.parkNanos(start + (long) (sent * 1e9 / aSecond) - System.nanoTime());
            open.acquire();
            boolean isStep = sent % mix.size() == 0;
            http.sendAsync(mix.get(sent % mix.size()), BodyHandlers.discarding())
                    .whenComplete((reply, failure) -> {
                        int status = failure == null ? reply.statusCode() : NO_REPLY;
                        statuses.merge(status, 1, Integer::sum);
                        if (isStep && status == 200) {
                            walk.acknowledge();
                        }
                        open.release();
                    });
        }
        open.acquire(mostOpen);
        return sent / (double) time.toSeconds();
    }
}
