package dev.yendor.eval.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a model's reply asks for.
 *
 * @param phrases what stood between commas, each of which may be one command or several
 * @param notes null if the reply has none, which keeps the earlier ones
 */
public record Answer(List<String> phrases, @Nullable String notes) {
    public static final int LONGEST_NOTES = 2000;

    /** A block of reasoning may lack its start, which the server's template wrote, or its end, if it was cut off. */
    private static final Pattern REASONING = Pattern.compile("(?is)\\A.*</think(?:ing)?>|<think(?:ing)?>.*\\z");

    private static final Pattern LABELLED =
            Pattern.compile("(?i)[\\s>#*_`-]*+(commands?|notes?)[\\s*_`]*+:(?:__)?(.*)");
    private static final Pattern LIST_MARK = Pattern.compile("^\\s*(?:[-*•]|\\d+[.)])\\s+");

    public static Answer read(String reply) {
        List<String> lines = REASONING.matcher(reply).replaceAll("").lines().toList();
        List<String> commands = section(lines, "command");
        // The commands are on the label's own line or, if that has none, in the lines after it.
        List<String> phrases = commands.isEmpty() ? List.of() : phrasesIn(commands.get(0));
        if (phrases.isEmpty()) {
            phrases = commands.stream()
                    .skip(1)
                    .dropWhile(Answer::isBreak)
                    .takeWhile(line -> !isBreak(line))
                    .flatMap(line -> phrasesIn(LIST_MARK.matcher(line).replaceFirst("")).stream())
                    .toList();
        }
        List<String> noted = section(lines, "note");
        String notes = String.join("\n", noted).replaceAll("^[\\s*`]+", "").strip();
        return new Answer(
                phrases, noted.isEmpty() ? null : notes.substring(0, Math.min(notes.length(), LONGEST_NOTES)));
    }

    /** The rest of the last line that has the label, and the lines after it up to the next label. */
    private static List<String> section(List<String> lines, String label) {
        List<String> section = new ArrayList<>();
        boolean isIn = false;
        for (String line : lines) {
            Matcher labelled = LABELLED.matcher(line);
            if (labelled.matches()) {
                isIn = labelled.group(1).toLowerCase(Locale.ROOT).startsWith(label);
                section = isIn ? new ArrayList<>(List.of(labelled.group(2))) : section;
            } else if (isIn) {
                section.add(line);
            }
        }
        return section;
    }

    private static boolean isBreak(String line) {
        return line.isBlank() || line.strip().startsWith("```");
    }

    private static List<String> phrasesIn(String line) {
        return Stream.of(line.replaceAll("[`*\"'“”‘’\\[\\]]", "").split("[,;]"))
                .map(phrase -> phrase.strip().replaceAll("[.!]+$", "").strip().toLowerCase(Locale.ROOT))
                .filter(phrase -> !phrase.isEmpty())
                .toList();
    }
}
