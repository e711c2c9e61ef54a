package dev.yendor.render.server.plan;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** What a client asks for. */
@Schema(
        examples =
                "{\"shots\": [{\"scene\": \"SCENE ID\", \"tour\": {\"frames\": 120}}], \"width\": 640, \"height\": 360, \"layers\": [\"color\", \"depth\"]}")
public record JobRequest(
        List<ShotSpec> shots,

        @Schema(description = "Unless given, the first scene's; or 64, for rollouts.") @Nullable
        Integer width,

        @Nullable Integer height,

        @Schema(
                enumeration = {"png", "bmp", "jpeg"},
                description = "Of the color layer; png unless given.")
        @Nullable
        String format,

        @Schema(description = "Any of color, depth, labels, instances and map; color unless given.") @Nullable
        List<String> layers,

        @Schema(description = "From -100 to 100, and 0 unless given. An owner's highest goes first.")
        @Range(min = -100, max = 100, message = "The priority is from {min} to {max}.")
        @Nullable
        Integer priority,

        @Nullable List<String> tags,

        @Schema(description = "The seconds from the job's end until it is deleted.")
        @Range(min = 1, max = 3650L * 86_400, message = "It is from {min} to {max} seconds.")
        @Nullable
        Long expiresAfter,

        @Schema(
                description =
                        "A URL that is sent the job's last event. The operator lists the hosts that may be called.")
        @Nullable
        String webhook) {
    /** One shot, with every default. */
    public static JobRequest of(ShotSpec shot, List<String> tags) {
        return new JobRequest(List.of(shot), null, null, null, null, null, tags, null, null);
    }
}
