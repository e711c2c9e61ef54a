package dev.yendor.cli.contest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contest.lineup.GameSet;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A {@link GameSet} as the API and a bundle have it. */
public record SetJson(String game, SortedMap<String, JsonNode> options, int count, int maxTurns) {
    public static final String FORM = "GAME,COUNT,MAX_TURNS[,OPTION=VALUE...]";

    public GameSet toSet() {
        return new GameSet(game, Gateway.JSON.valueToTree(options).toString(), count, maxTurns);
    }

    /** Reads the {@link #FORM} of a command line. */
    public static final class Converter implements ITypeConverter<SetJson> {
        @Override
        public SetJson convert(String text) {
            String[] parts = text.strip().split("\\s*,\\s*");
            if (!String.join(",", parts).matches("[\\w-]+,\\d{1,9},\\d{1,9}(,\\w+\\s*=[^,]+)*")) {
                throw new TypeConversionException("'" + text + "' is not " + FORM + ", such as quest,20,800,levels=2");
            }
            SortedMap<String, JsonNode> options = new TreeMap<>();
            for (String option : List.of(parts).subList(3, parts.length)) {
                String[] pair = option.split("\\s*=\\s*", 2);
                options.put(pair[0], value(pair[1]));
            }
            return new SetJson(
                    parts[0].toLowerCase(Locale.ROOT), options, Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
        }

        private static JsonNode value(String text) {
            try {
                return Gateway.JSON.readTree(text.toLowerCase(Locale.ROOT));
            } catch (JsonProcessingException notANumberOrBoolean) {
                return TextNode.valueOf(text);
            }
        }
    }
}
