package dev.yendor.games;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.GameOption;
import dev.yendor.contracts.game.GameTypes;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Writes the names and the options of a service's games into the schemas that ask for them with {@link #FILL}. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class GamesInOpenApi implements OASFilter {
    /** An extension, whose value is {@link #NAMES} or {@link #OPTIONS}. It is left out of the document. */
    public static final String FILL = "x-games";

    public static final String NAMES = "names";
    public static final String OPTIONS = "options";

    private final GameTypes types = GameTypes.installed();

    @Override
    public Schema filterSchema(Schema schema) {
        Object wanted = requireNonNullElse(schema.getExtensions(), Map.<String, Object>of())
                .get(FILL);
        if (NAMES.equals(wanted)) {
            schema.setEnumeration(List.copyOf(types.names()));
        } else if (OPTIONS.equals(wanted)) {
            types.all()
                    .forEach(type ->
                            type.options().forEach(option -> schema.addProperty(option.name(), schemaOf(option))));
        }
        if (wanted != null) {
            schema.removeExtension(FILL);
        }
        return schema;
    }

    private static Schema schemaOf(GameOption option) {
        return OASFactory.createSchema()
                .addType(Schema.SchemaType.valueOf(option.type().name()))
                .format(option.type() == GameOption.Type.INTEGER ? "int32" : null)
                .description(option.help());
    }
}
