package dev.yendor.eval.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text that a model is sent, with places such as {@code {{view}}} to fill.
 *
 * @param version names this text in a run's record
 */
public record Prompt(String version, String template) {
    /** A change to what the built-in prompt says, or to how its places are filled, takes a new version. */
    public static final Prompt BUILT_IN = new Prompt("1", """
            You are playing a game called {{game}}. These are its rules.

            {{rules}}

            You are asked afresh each time, and remember nothing but what this message says. Think as much as you need. \
            If you want to remember something, write a line that begins "NOTES:", which replaces your earlier notes. \
            Then end your reply with one line that begins "COMMANDS:" and has one or more commands, with commas between \
            them. They are played in order, and you see the game again after the last.

            Your notes: {{notes}}

            Earlier commands: {{history}}

            What your last reply did: {{result}}

            You have {{turnsLeft}} turns left, even if the game shows more, and {{callsLeft}} replies. The game now:

            {{view}}
            {{caption}}

            Legal commands now: {{legal}}
            """);

    private static final List<String> PLACES = List.of(
            "game", "rules", "notes", "history", "result", "turnsLeft", "callsLeft", "view", "caption", "legal");

    private static final Pattern PLACE = Pattern.compile("\\{\\{\\s*(\\w+)\\s*}}");

    /** @throws BadInputException if the text has a place that nothing fills, or does not show the game */
    public static Prompt of(String template) {
        List<String> used =
                PLACE.matcher(template).results().map(place -> place.group(1)).toList();
        if (!PLACES.containsAll(used) || !used.contains("view")) {
            throw new BadInputException(Fault.in(
                    "--prompt",
                    "bad-option",
                    "a prompt must have {{view}}, and may have only " + PLACES + "; this one has " + used));
        }
        return new Prompt("file-" + Hashes.sha256Hex(template.getBytes(UTF_8)).substring(0, 12), template);
    }

    /** What is put in is not looked through again, so a model's notes cannot ask for a place. */
    public String fill(Map<String, String> values) {
        return PLACE.matcher(template)
                .replaceAll(place -> Matcher.quoteReplacement(requireNonNull(values.get(place.group(1)))));
    }
}
