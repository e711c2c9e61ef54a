package dev.yendor.gateway.describe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds to a joined document what generators of clients need, in one place, so that a new route needs no more thought. */
final class ClientGeneration {
    private static final Set<String> ARTICLES = Set.of("a", "an", "the");

    private ClientGeneration() {}

    static void prepare(ObjectNode document) {

        document.at("/components/schemas").forEach(schema -> mergeChoices(document, (ObjectNode) schema));
        List<ObjectNode> operations = document.path("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .filter(operation -> operation.has("summary"))
                .map(ObjectNode.class::cast)
                .toList();
        Map<List<String>, Long> uses = operations.stream()
                .collect(Collectors.groupingBy(operation -> words(operation.path("summary")), Collectors.counting()));
        for (ObjectNode operation : operations) {
            List<String> words = words(operation.path("summary"));
            operation.putIfAbsent(
                    "operationId", document.textNode(name(operation, words, uses.getOrDefault(words, 0L) > 1)));
            operation.path("responses").findValues("content").forEach(ClientGeneration::describeFiles);
        }
    }

    /**
     * A choice among records becomes one record with all their fields. A generated Java client takes the first choice that
     * parses, which is always the first, and would lose the fields of any other.
     */
    private static void mergeChoices(JsonNode document, ObjectNode schema) {
        List<JsonNode> choices = schema.path("anyOf")
                .valueStream()
                .map(choice -> document.at(choice.path("$ref").asText("#/none").substring(1)))
                .toList();
        if (!choices.isEmpty() && choices.stream().allMatch(choice -> choice.has("properties"))) {
            schema.remove("anyOf");
            choices.forEach(choice -> schema.withObject("/properties")
                    .setAll(choice.<ObjectNode>deepCopy().withObject("/properties")));
            List<JsonNode> required = new ArrayList<>(
                    choices.get(0).path("required").valueStream().toList());
            choices.forEach(choice ->
                    required.retainAll(choice.path("required").valueStream().toList()));
            if (!required.isEmpty()) {
                schema.putArray("required").addAll(required);
            }
        }
    }

    /** "Read a game" is {@code readGame}, or {@code readRogueGame} if several subjects have that summary. */
    private static String name(JsonNode operation, List<String> summary, boolean shared) {
        List<String> words = new ArrayList<>(summary);
        if (shared) {
            words.addAll(1, words(operation.at("/tags/0")));
        }
        return words.get(0)
                + words.stream()
                        .skip(1)
                        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                        .collect(Collectors.joining());
    }

    private static List<String> words(JsonNode text) {
        return Stream.of(
                        text.asText().toLowerCase(Locale.ROOT).replace("'s", "").split("[^a-z0-9]+"))
                .filter(word -> !word.isEmpty() && !ARTICLES.contains(word))
                .toList();
    }

    /** With no schema, a client would throw the reply away. */
    private static void describeFiles(JsonNode content) {
        content.valueStream()
                .filter(type -> !type.has("schema"))
                .forEach(
                        type -> type.withObject("/schema").put("type", "string").put("format", "binary"));
    }
}
