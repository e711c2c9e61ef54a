package dev.yendor.catalog;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A game, as a client needs to know it to start and play one. */
@Schema(name = "GameKind")
public record GameDescription(
        String game,

        @Schema(description = "The collection of its stored games")
        String path,

        @Schema(description = "All that a player needs") String rules,
        List<GameOption> options,

        @Schema(description = "What to POST to `path` to start one, before any option is added")
        Map<String, String> request,

        @Schema(
                description =
                        "The object in that request that takes the options, if they are not at its top. `maxTurns` always is")
        @Nullable
        String optionsField,

        @Schema(description = "Whether it is seen as a picture, at `/{id}/frame`")
        boolean firstPerson) {

    /** A choice that can be made when a game is started. */
    @Schema(requiredProperties = {"description", "name", "type"})
    public record GameOption(
            String name,

            @Schema(description = "integer, boolean or string")
            String type,

            String description,
            @Nullable Integer minimum,
            @Nullable Integer maximum,

            @JsonProperty("default")
            @Schema(description = "An integer's value unless it is given, if that is fixed")
            @Nullable
            Integer usual) {
        public static final GameOption SEED =
                integer("seed", "The same seed and options give the same game. Default: a fresh one.");
        public static final GameOption GENERATOR_VERSION = integer("generatorVersion", "Default: the newest.");
        public static final GameOption MAX_TURNS =
                integer("maxTurns", "The game is lost on reaching this turn without a win.");

        public static GameOption integer(String name, String description) {
            return new GameOption(name, "integer", description, null, null, null);
        }
    }

    public boolean takes(String option) {
        return options.stream().anyMatch(known -> known.name.equals(option));
    }

    /**
     * The body that starts this game. The game's own service checks the values.
     *
     * @throws BadInputException for an option that the game does not take
     */
    public ObjectNode newGame(JsonNode chosen) {
        ObjectNode body = Json.MAPPER.valueToTree(request);
        ObjectNode holder = optionsField == null ? body : body.putObject(optionsField);
        for (Map.Entry<String, JsonNode> choice : chosen.properties()) {
            String name = choice.getKey();
            if (!takes(name)) {
                String known = options.stream().map(GameOption::name).collect(Collectors.joining(", "));
                throw new BadInputException(
                        Fault.in(name, "unknown-option", "The options of " + game + " are: " + known + "."));
            }
            JsonNode value = choice.getValue();
            // Models write 3.0 for 3.
            boolean isWhole = value.canConvertToExactIntegral() && value.canConvertToLong();
            (name.equals(GameOption.MAX_TURNS.name) ? body : holder)
                    .set(name, isWhole ? body.numberNode(value.asLong()) : value);
        }
        return body;
    }
}
