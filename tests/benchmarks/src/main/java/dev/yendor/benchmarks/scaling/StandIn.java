package dev.yendor.benchmarks.scaling;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Scratch;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CloseOptions.GroupMembershipOperation;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * A worker of one thread that waits in place of drawing. It has a real worker's Kafka settings, and makes the same calls to
 * Kafka and to the store for each chunk, in the same order.
 */
final class StandIn implements ConsumerRebalanceListener {
    private static final String REQUESTS = "yendor.render.requests";
    private static final String RESULTS = "yendor.render.results";
    private static final int CHUNKS_AT_ONCE = 2;

    private final String name = UUID.randomUUID().toString();
    private final KafkaConsumer<String, String> requests;
    private final KafkaProducer<String, String> results;
    private final FrameStore store;
    private final IntConsumer onStart;
    private final ExecutorService handlers = Executors.newFixedThreadPool(CHUNKS_AT_ONCE);
    private final Thread polling = new Thread(this::poll);
    private final Object renderer = new Object();
    private final Set<TopicPartition> owned = ConcurrentHashMap.newKeySet();
    private final Map<TopicPartition, Long> handled = new ConcurrentHashMap<>();
    private volatile Duration aFrame;
    private volatile boolean stopping;

    /** @param onStart told the partition of each chunk that it starts */
    StandIn(String kafka, FrameStore store, Duration aFrame, IntConsumer onStart) {
        this.store = store;
        this.aFrame = aFrame;
        this.onStart = onStart;
        Map<String, Object> reading = new HashMap<>();
        reading.put("bootstrap.servers", kafka);
        reading.put("group.id", REQUESTS);
        reading.put("client.id", name + "-takes-" + CHUNKS_AT_ONCE);
        reading.put("partition.assignment.strategy", CooperativeStickyAssignor.class.getName());
        reading.put("auto.offset.reset", "earliest");
        reading.put("enable.auto.commit", false);
        reading.put("enable.metrics.push", false);
        reading.put("session.timeout.ms", 10_000);
        reading.put("heartbeat.interval.ms", 1000);
        reading.put("fetch.max.wait.ms", 2000);
        reading.put("retry.backoff.ms", 400);
        requests = new KafkaConsumer<>(reading, new StringDeserializer(), new StringDeserializer());
        results = new KafkaProducer<>(
                Map.of("bootstrap.servers", kafka, "linger.ms", 0, "enable.metrics.push", false),
                new StringSerializer(),
                new StringSerializer());
        polling.start();
    }

    List<Integer> partitions() {
        return owned.stream().map(TopicPartition::partition).toList();
    }

    void waitForEachFrame(Duration time) {
        aFrame = time;
    }

    private void poll() {
        requests.subscribe(List.of(REQUESTS), this);
        for (long committed = System.nanoTime(); !stopping; ) {
            requests.poll(Duration.ofSeconds(1)).forEach(request -> handlers.execute(() -> take(request)));
            if (System.nanoTime() - committed > TimeUnit.SECONDS.toNanos(2)) {
                requests.commitAsync(offsets(owned), null);
                committed = System.nanoTime();
            }
        }
    }

    private Map<TopicPartition, OffsetAndMetadata> offsets(Collection<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        for (TopicPartition partition : partitions) {
            Long last = handled.remove(partition);
            if (last != null) {
                offsets.put(partition, new OffsetAndMetadata(last + 1));
            }
        }
        return offsets;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        partitions.forEach(handled::remove);
        owned.addAll(partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(owned::remove);
        requests.commitAsync(offsets(partitions), null);
    }

    private void take(ConsumerRecord<String, String> record) {
        var partition = new TopicPartition(record.topic(), record.partition());
        JsonNode request = Scratch.call(() -> Api.JSON.readTree(record.value()));
        if (!owned.contains(partition)) {
            return;
        }
        if (store.isWanted(request)) {
            synchronized (renderer) {
                if (stopping) {
                    return;
                }
                report(request, "STARTED");
                onStart.accept(record.partition());
                draw(request.path("count").asInt());
            }
            store.put(request);
            report(request, "DONE");
        }
        handled.merge(partition, record.offset(), Math::max);
    }

    private void draw(int frames) {
        try {
            TimeUnit.NANOSECONDS.sleep(aFrame.toNanos() * frames);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report(JsonNode request, String kind) {
        String job = request.path("job").asText();
        String report = Api.JSON
                .createObjectNode()
                .put("job", job)
                .put("number", request.path("number").asInt())
                .put("send", request.path("send").asInt())
                .put("kind", kind)
                .put("worker", name)
                .put("bytes", FrameStore.CHUNK_BYTES)
                .put("hopeless", false)
                .toString();
        Scratch.call(
                () -> results.send(new ProducerRecord<>(RESULTS, job, report)).get());
    }

    /** Starts no more chunks. */
    void drain() {
        stopping = true;
    }

    /** @param sayingSo whether it tells Kafka, as on SIGTERM. Otherwise its partitions wait for its session to end. */
    void leave(boolean sayingSo) throws InterruptedException {
        drain();
        polling.join();
        handlers.shutdown();
        handlers.awaitTermination(1, TimeUnit.MINUTES);
        requests.close(CloseOptions.timeout(Duration.ofMillis(200))
                .withGroupMembershipOperation(
                        sayingSo ? GroupMembershipOperation.LEAVE_GROUP : GroupMembershipOperation.REMAIN_IN_GROUP));
        results.close(Duration.ZERO);
    }
}
