package dev.yendor.gateway.events;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.bus.OutgoingRecord;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/**
 * Which events a client has asked for and may see.
 *
 * @param types whole names, or prefixes that end in a dot; none means all
 */
record EventFilter(String owner, boolean player, @Nullable String subject, List<String> types) {
    /** What would give a contestant the answer. */
    private static final List<String> HIDDEN_FROM_PLAYERS = List.of("seed", "stage");

    /** A record of an event topic. */
    record Event(int partition, long offset, String owner, String type, String subject, byte[] json) {
        static Event of(ConsumerRecord<String, byte[]> record, EventPartitions partitions) {
            return new Event(
                    partitions.of(record.topic(), record.partition()),
                    record.offset(),
                    OutgoingRecord.header(record.headers(), OutgoingRecord.OWNER),
                    OutgoingRecord.header(record.headers(), OutgoingRecord.TYPE),
                    String.valueOf(record.key()),
                    requireNonNullElse(record.value(), new byte[0]));
        }
    }

    static List<String> parseTypes(@Nullable String text) {
        return text == null
                ? List.of()
                : Stream.of(text.split(","))
                        .map(type -> type.strip().replace("*", ""))
                        .filter(type -> !type.isEmpty())
                        .toList();
    }

    /** The event as this client sees it, on one line; empty if it is not for this client, or is not an event at all. */
    Optional<String> view(Event event) {
        boolean wanted = event.owner().equals(owner)
                && (subject == null || subject.equals(event.subject()))
                && (!player || event.type().startsWith("yendor.game."))
                && (types.isEmpty()
                        || types.stream()
                                .anyMatch(type -> type.endsWith(".")
                                        ? event.type().startsWith(type)
                                        : event.type().equals(type)));
        if (!wanted) {
            return Optional.empty();
        }
        try {
            ObjectNode json = Json.read(event.json(), ObjectNode.class);
            if (player && json.get("data") instanceof ObjectNode data) {
                data.remove(HIDDEN_FROM_PLAYERS);
            }
            return Optional.of(json.toString());
        } catch (IllegalArgumentException corrupt) {
            return Optional.empty();
        }
    }
}
