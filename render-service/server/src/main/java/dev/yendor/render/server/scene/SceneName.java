package dev.yendor.render.server.scene;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What a scene is to be called in lists. It is no part of the content, and so does not change the id. */
public class SceneName {
    private static final int LONGEST = 100;

    @Parameter(description = "What to call it. Storing the same content with another name renames it.")
    @RestQuery
    public @Nullable String name;

    @Nullable
    String checked() {
        if (name != null
                && (name.isBlank() || name.length() > LONGEST || name.chars().anyMatch(Character::isISOControl))) {
            throw new BadInputException(
                    Fault.in("name", "bad-name", "A name has 1 to " + LONGEST + " printable characters."));
        }
        return name;
    }
}
