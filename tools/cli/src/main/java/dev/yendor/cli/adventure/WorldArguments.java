package dev.yendor.cli.adventure;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.World;
import dev.yendor.adventure.world.WorldPlan;
import dev.yendor.cli.player.TextFile;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A world on the command line: the argument form, or the name of a JSON file. */
final class WorldArguments {
    static final String DESCRIPTION = "A JSON file (- for standard input) with a world, or with what 'generate' prints;"
            + " or ten rooms, the number of recipes, the recipes and the capacity.";

    private static final int MOST_BYTES = 1 << 20;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private WorldArguments() {}

    static ArgumentForm read(List<String> args) throws IOException {
        String first = args.get(0);
        boolean couldBeRoom = first.matches("[A-Za-z ]*");
        if (couldBeRoom && args.size() > 1 && !(args.size() <= World.ROOMS && Files.isRegularFile(Path.of(first)))) {
            return ArgumentForm.parse(args);
        }
        String text = TextFile.read(Path.of(first), MOST_BYTES);
        return new ArgumentForm(BadInputException.under(first, () -> parse(text)), args.subList(1, args.size()));
    }

    static String json(Record value) throws IOException {
        return JSON.writeValueAsString(value);
    }

    private static World parse(String text) {
        String shape = "a world is like {\"rooms\": [\"YZ\", \"\", ...], \"recipes\": [\"YZJ\"], \"capacity\": 2}";
        try {
            JsonNode file = JSON.readTree(text);
            JsonNode world = file.has("world") ? file.get("world") : file;
            if (!world.isObject()) {
                throw new BadInputException(Fault.of("bad-world", shape));
            }
            return JSON.treeToValue(world, WorldPlan.class).check();
        } catch (UnrecognizedPropertyException unknown) {
            throw new BadInputException(
                    Fault.in(unknown.getPropertyName(), "unknown-field", "unknown field; " + shape));
        } catch (JsonProcessingException malformed) {
            if (malformed instanceof JsonMappingException wrong
                    && !wrong.getPath().isEmpty()) {
                String field = wrong.getPath().get(0).getFieldName();
                String wanted = field.equals("capacity") ? "a whole number, with no point" : "a list of strings";
                throw new BadInputException(Fault.in(field, "wrong-type", "must be " + wanted));
            }
            JsonLocation at = requireNonNullElse(malformed.getLocation(), JsonLocation.NA);
            throw new BadInputException(Fault.at(
                    Math.max(1, at.getLineNr()),
                    Math.max(1, at.getColumnNr()),
                    "bad-json",
                    "this is not plain JSON, which has no comments, trailing commas or repeated fields; " + shape));
        }
    }
}
