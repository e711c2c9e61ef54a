package dev.yendor.cli.verify;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.yendor.cli.contest.SetJson;
import dev.yendor.contest.bundle.Claim;
import dev.yendor.contest.bundle.MismatchException;
import dev.yendor.contest.bundle.PlayedGame;
import dev.yendor.contest.bundle.Verifier;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.score.Leaderboard;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a bundle as a stream, and holds it to a {@link Verifier}. */
public final class BundleFile {
    private static final int FORMAT = 1;

    /** Two readers must not be able to take one bundle two ways, so a repeated or absent field is refused. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .annotationIntrospector(new NullableMayBeAbsent())
            .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private record Header(
            int bundle,
            String id,
            String name,
            @Nullable String suite,
            List<SetJson> games,
            int size,
            @Nullable Integer seedsPerGame,
            String commitment,
            String secret,
            String digest,
            Leaderboard leaderboard) {}

    /** A bundle that holds, with its number of played games. */
    public record Verified(Claim claim, int games) {}

    private static final class NullableMayBeAbsent extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            boolean mayBeAbsent = member instanceof AnnotatedParameter component
                    && ((Executable) component.getMember())
                            .getAnnotatedParameterTypes()[component.getIndex()].isAnnotationPresent(Nullable.class);
            return mayBeAbsent ? JsonSetter.Value.forValueNulls(Nulls.SET) : super.findSetterInfo(member);
        }
    }

    private BundleFile() {}

    /**
     * @throws MismatchException at the first difference
     * @throws BadInputException if it does not begin as a bundle does
     */
    public static Verified verify(InputStream in) throws IOException {
        try (JsonParser lines = JSON.createParser(in)) {
            Claim claim = claim(firstLine(lines));
            var verifier = new Verifier(claim, new EngineDealer());
            int games = 0;
            for (int line = 1; ; games++) {
                try {
                    if (lines.nextToken() == null) {
                        break;
                    }
                    line = lines.currentTokenLocation().getLineNr();
                    verifier.replay(JSON.readValue(objectAt(lines), PlayedGame.class));
                } catch (MismatchException difference) {
                    throw new MismatchException("line " + line + ": " + difference.getMessage());
                } catch (JsonProcessingException damaged) {
                    throw new MismatchException("line "
                            + lines.currentLocation().getLineNr() + " is not a played game: " + reason(damaged));
                }
            }
            verifier.finish();
            return new Verified(claim, games);
        }
    }

    private static JsonParser objectAt(JsonParser lines) throws JsonMappingException {
        if (!lines.isExpectedStartObjectToken()) {
            throw JsonMappingException.from(lines, "it is not a JSON object");
        }
        return lines;
    }

    private static JsonNode firstLine(JsonParser lines) throws IOException {
        String cause = "its first line is not a contest";
        try {
            JsonNode first = JSON.readTree(lines);
            if (first != null && first.has("commitment")) {
                return first;
            }
        } catch (JsonProcessingException damaged) {
            cause = "its first line is not JSON: " + reason(damaged);
        }
        throw new BadInputException(
                Fault.of("not-a-bundle", "this is not a bundle from 'yendor contest export': " + cause));
    }

    private static Claim claim(JsonNode first) {
        try {
            Header header = JSON.treeToValue(first, Header.class);
            if (header.bundle != FORMAT) {
                throw new MismatchException(
                        "this release does not know bundle format " + header.bundle + "; a later one may");
            }
            var lineup = new Lineup(header.games.stream().map(SetJson::toSet).toList());
            return new Claim(
                    header.id,
                    header.name,
                    header.suite,
                    header.commitment,
                    header.secret,
                    header.size,
                    requireNonNullElse(header.seedsPerGame, 1),
                    lineup,
                    header.leaderboard,
                    header.digest);
        } catch (JsonProcessingException damaged) {
            throw new MismatchException("line 1: " + reason(damaged));
        } catch (BadInputException outOfRange) {
            throw new MismatchException("line 1: " + outOfRange.getMessage());
        }
    }

    private static String reason(JsonProcessingException damage) {
        if (damage instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            String field = mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining())
                    .substring(1);
            return field + (damage instanceof InvalidNullException ? " is missing" : " cannot be read");
        }
        return damage.getOriginalMessage()
                .replaceAll("(?s)( \\((start marker|for \\w+ starting)|: (enable|maybe|expected|was expecting)).*", "");
    }
}
