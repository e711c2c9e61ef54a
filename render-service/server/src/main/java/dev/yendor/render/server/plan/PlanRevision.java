package dev.yendor.render.server.plan;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.runtime.Json;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which workers can draw a plan. Workers now decline a plan with a field that they do not know. Those of 0.1.0 ignore such
 * a field and draw wrong frames, so a plan is sorted by the fields that it uses, and kept from them accordingly. A new field
 * needs no change here.
 */
public final class PlanRevision {
    /** Every released worker draws it rightly. */
    public static final int FIRST = 1;

    /** Some workers of 0.1.0 would not. Its requests seem to have expired, so that all of them pass over it. */
    static final int SECOND = 2;

    /** None of them would. It is also stored where they do not look, in case their own coordinator comes back. */
    static final int LATER = 3;

    private static final String CAMERA = "x y heading fov pitch elevation";

    private static final Map<String, String> FIRST_FIELDS = Map.of(
            "", "output shots starts version",
            "output", "width height format layers",
            "shots", "scene cameras path tour random",
            "cameras", CAMERA,
            "waypoints", CAMERA,
            "path", "waypoints frames",
            "tour", "frames",
            "random", "count seed");

    private static final Map<String, String> SECOND_FIELDS = Map.of(
            "output", "rollouts",
            "shots", "stage rollouts",
            "random", "pitch elevation fov minDepth",
            "rollouts", "task difficulty seed count steps policy",
            "stage", "look grid props path moments storeys recording",
            "props", "x y shape text from until",
            "path", "x y heading cut",
            "moments", "at turn command held level result seen",
            "recording", "setup state commands");

    private PlanRevision() {}

    static int of(Plan plan) throws IOException {
        Set<String> fields = fieldsIn(Json.bytes(plan));
        fields.removeAll(qualified(FIRST_FIELDS));
        if (fields.isEmpty()) {
            boolean isPlain = plan.output().format() != Format.JPEG
                    && Set.of(Layer.COLOR, Layer.DEPTH, Layer.LABELS)
                            .containsAll(plan.output().layers());
            return isPlain ? FIRST : SECOND;
        }
        return qualified(SECOND_FIELDS).containsAll(fields) ? SECOND : LATER;
    }

    private static Set<String> qualified(Map<String, String> fields) {
        return fields.entrySet().stream()
                .flatMap(holder -> Stream.of(holder.getValue().split(" ")).map(field -> holder.getKey() + "." + field))
                .collect(Collectors.toSet());
    }

    /** Each field's name, after that of the field that holds its object. */
    private static Set<String> fieldsIn(byte[] json) throws IOException {
        Set<String> fields = new HashSet<>();
        try (JsonParser parser = Json.MAPPER.createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.hasToken(JsonToken.FIELD_NAME)) {
                    JsonStreamContext holder = parser.getParsingContext().getParent();
                    while (holder.inArray()) {
                        holder = holder.getParent();
                    }
                    fields.add(requireNonNullElse(holder.getCurrentName(), "") + "." + parser.currentName());
                }
            }
        }
        return fields;
    }
}
