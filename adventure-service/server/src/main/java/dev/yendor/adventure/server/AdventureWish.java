package dev.yendor.adventure.server;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import dev.yendor.games.GamesInOpenApi;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a stored adventure is to be generated from. */
@Schema(extensions = @Extension(name = GamesInOpenApi.FILL, value = GamesInOpenApi.OPTIONS))
public record AdventureWish(
        @Nullable Long seed,
        @Nullable Integer generatorVersion,
        @JsonAnySetter @Schema(hidden = true) @Nullable Map<String, Object> options) {}
