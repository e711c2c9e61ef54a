package dev.yendor.contest.server.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A {@link GameSet} as the API has it. */
public record ContestSet(
        @Schema(description = "Any that `GET /v1/games` lists with a seed")
        String game,

        @Schema(
                description = "Any that `GET /v1/games` lists for it, but the seed",
                type = SchemaType.OBJECT,
                implementation = Object.class)
        @Nullable
        ObjectNode options,

        Integer count,
        Integer maxTurns) {

    static List<ContestSet> of(Lineup lineup) {
        return lineup.sets().stream()
                .map(set -> new ContestSet(
                        set.game(), Json.read(set.options(), ObjectNode.class), set.count(), set.maxTurns()))
                .toList();
    }

    /** The options are put in the order of their names, since a bundle's digest covers their text. */
    GameSet toSet() {
        Map<String, JsonNode> sorted = new TreeMap<>();
        if (options != null) {
            options.properties().forEach(option -> sorted.put(option.getKey(), option.getValue()));
        }
        sorted.values().removeIf(JsonNode::isNull);
        return new GameSet(game.strip().toLowerCase(Locale.ROOT), Json.text(sorted), count, maxTurns);
    }
}
