package dev.yendor.render.server.scene;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the API's word for a format, a layer or the like. */
public final class EnumNames {
    private EnumNames() {}

    public static <E extends Enum<E>> E parse(String field, String word, List<E> choices) {
        Function<E, String> name =
                choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return choices.stream()
                .filter(choice -> name.apply(choice).equals(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Fault.in(
                        field,
                        "bad-value",
                        "'" + word + "' is not one of "
                                + choices.stream().map(name).collect(Collectors.joining(", ")) + ".")));
    }

    public static Format format(@Nullable String word) {
        return word == null ? Format.PNG : parse("format", word, List.of(Format.values()));
    }

    public static Layer layer(String field, @Nullable String word) {
        return word == null ? Layer.COLOR : parse(field, word, List.of(Layer.values()));
    }
}
