package dev.yendor.gateway.stats;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The totals of those replicas of one process that have answered. */
record Totals(List<JsonNode> replicas) {
    /** A replica that was reached by two addresses counts once. */
    static Totals of(Stream<JsonNode> answers) {
        Map<String, JsonNode> byProcess = new LinkedHashMap<>();
        answers.filter(JsonNode::isObject)
                .forEach(answer -> byProcess.putIfAbsent(
                        answer.path("process.id").asText() + " " + answer.path("process.started"), answer));
        return new Totals(List.copyOf(byProcess.values()));
    }

    /** For what each replica counts by itself. */
    double sum(String name) {
        return values(name).sum();
    }

    /** For what every replica reads from the database that they share. */
    OptionalDouble max(String name) {
        return values(name).max();
    }

    private DoubleStream values(String name) {
        return replicas.stream()
                .filter(totals -> totals.has(name))
                .mapToDouble(totals -> totals.path(name).asDouble());
    }
}
