package dev.yendor.contracts.game;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The options that were chosen for a game, each of the right type and within its bounds. */
public final class OptionValues {
    /** The code of the fault for a name that is no option. */
    public static final String UNKNOWN = "unknown-option";

    private final Map<String, Object> values;

    private OptionValues(Map<String, Object> values) {
        this.values = values;
    }

    /**
     * The one check of options, for every way in. A null is as good as no value.
     *
     * @throws BadInputException naming the first option that is unknown or has a bad value
     */
    public static OptionValues check(
            String game, List<GameOption> known, Map<String, ? extends @Nullable Object> given) {
        Map<String, Object> values = new HashMap<>();
        given.forEach((name, value) -> {
            if (value != null) {
                GameOption option = known.stream()
                        .filter(candidate -> candidate.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> unknown(game, known, name));
                values.put(name, option.read(value));
            }
        });
        return new OptionValues(values);
    }

    private static BadInputException unknown(String game, List<GameOption> known, String name) {
        String names = known.stream().map(GameOption::name).collect(Collectors.joining(", "));
        return new BadInputException(Fault.in(name, UNKNOWN, game + " has no such option; its options are " + names));
    }

    /** The value of an integer that has a default. */
    public int integer(GameOption option) {
        return requireNonNullElse(given(option), option.usual());
    }

    /** The value of an integer, or null if it was left out. */
    public @Nullable Integer given(GameOption option) {
        return (Integer) values.get(option.name());
    }

    public boolean has(GameOption option) {
        return values.containsKey(option.name());
    }

    public boolean flag(GameOption option) {
        return Boolean.TRUE.equals(values.get(option.name()));
    }

    public String text(GameOption option) {
        return (String) values.getOrDefault(option.name(), "");
    }
}
