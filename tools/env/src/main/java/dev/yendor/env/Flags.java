package dev.yendor.env;

import dev.yendor.contracts.game.OptionValues;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A game's options as they come on the command line. Errors spell them as Python does, since that is who sends them. */
final class Flags {
    /** Stands between the values of an option that was given more than once. No argument can hold it. */
    static final String BETWEEN_VALUES = "\0";

    private Flags() {}

    /** Takes {@code --min-length=4}, {@code --min-length 4}, and for true a bare {@code --hidden}. */
    static Map<String, String> read(List<String> arguments) {
        Map<String, String> options = new LinkedHashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (!arguments.get(i).startsWith("--")) {
                throw new BadInputException(Fault.of("bad-option", "'" + arguments.get(i) + "' is not an option"));
            }
            String[] parts = arguments.get(i).substring(2).split("=", 2);
            boolean valueFollows =
                    i + 1 < arguments.size() && !arguments.get(i + 1).startsWith("--");
            String name = Pattern.compile("[-_]([a-z])")
                    .matcher(parts[0])
                    .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
            String value = parts.length == 2 ? parts[1] : valueFollows ? arguments.get(++i) : "true";
            options.merge(name, value, (first, second) -> first + BETWEEN_VALUES + second);
        }
        return options;
    }

    /** Runs a check of options, and puts underscores into the names in its refusal. */
    static <T> T inPython(Supplier<T> check) {
        try {
            return check.get();
        } catch (BadInputException refusal) {
            Fault fault = refusal.faults().get(0);
            if (fault.field() == null || !fault.field().matches("[a-zA-Z]+")) {
                throw refusal;
            }
            String message = fault.code().equals(OptionValues.UNKNOWN) ? underscored(fault.message()) : fault.message();
            throw new BadInputException(
                    new Fault(fault.code(), message, fault.line(), fault.column(), underscored(fault.field())));
        }
    }

    private static String underscored(String text) {
        return text.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }
}
