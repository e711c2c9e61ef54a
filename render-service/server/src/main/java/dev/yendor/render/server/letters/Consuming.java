package dev.yendor.render.server.letters;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.bus.Bus;
import dev.yendor.bus.Letter;
import dev.yendor.bus.Topic;
import dev.yendor.http.Json;
import dev.yendor.http.Waiting;
import dev.yendor.store.Outages;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;

/** How every consumer treats a record: it waits out an outage, and turns any other failure into a dead letter and goes on. */
@Singleton
public final class Consuming {
    static final String CAUSE = "dead-letter-cause";
    static final String TOPIC = "dead-letter-topic";

    private static final Logger LOG = Logger.getLogger(Consuming.class);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);
    private static final int LONGEST_CAUSE = 1000;

    private final Bus bus;

    /** Work that may be done again. */
    public interface Work {
        void run() throws IOException;
    }

    Consuming(Bus bus) {
        this.bus = bus;
    }

    /** Empty if the record has become a dead letter. */
    public <T> Optional<T> parse(ConsumerRecord<String, byte[]> record, Class<T> type) {
        try {
            return Optional.of(Json.read(value(record), type));
        } catch (IllegalArgumentException e) {
            bury(record, e);
            return Optional.empty();
        }
    }

    public void process(Collection<ConsumerRecord<String, byte[]>> records, Work work) {
        try {
            persist(work);
        } catch (RuntimeException e) {
            records.forEach(record -> bury(record, e));
        }
    }

    /** Repeats the work until the database, the frame store or Kafka lets it through. */
    public static void persist(Work work) {
        for (boolean first = true; ; first = false) {
            try {
                work.run();
                return;
            } catch (IOException | RuntimeException e) {
                if (e instanceof RuntimeException fault
                        && !(e instanceof KafkaException
                                || e instanceof UncheckedIOException
                                || Outages.behind(e).isPresent())) {
                    throw fault;
                }
                if (first) {
                    LOG.warn("A record is waiting for an outage to end: " + e);
                }
            }
            // Returning would acknowledge the record, so not even shutdown ends this. It is delivered again after the
            // restart.
            Thread.interrupted();
            Waiting.pause(BETWEEN_TRIES);
        }
    }

    public void bury(ConsumerRecord<String, byte[]> record, RuntimeException failure) {
        String cause =
                StringUtils.abbreviate(requireNonNullElse(failure.getMessage(), failure.toString()), LONGEST_CAUSE);
        LOG.warnf(
                "A record of %s, partition %d, offset %d, is a dead letter: %s",
                record.topic(), record.partition(), record.offset(), cause);
        Map<String, String> headers = new HashMap<>(Map.of(CAUSE, cause, TOPIC, record.topic()));
        Stream.of(Letter.OWNER, Letter.TYPE)
                .filter(name -> record.headers().lastHeader(name) != null)
                .forEach(name -> headers.put(name, Letter.header(record.headers(), name)));
        byte[] value = Arrays.copyOf(value(record), Math.min(value(record).length, Topic.MAX_RECORD_BYTES));
        persist(() -> {
            try {
                bus.send(new Letter(Topic.DEAD_LETTERS, requireNonNullElse(record.key(), ""), value, headers))
                        .get();
            } catch (ExecutionException | InterruptedException e) {
                throw new KafkaException(e);
            }
        });
    }

    static byte[] value(ConsumerRecord<String, byte[]> record) {
        return requireNonNullElse(record.value(), new byte[0]);
    }
}
