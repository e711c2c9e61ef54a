package dev.yendor.cli.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Which column of a table holds which field of a camera. Other columns are the user's own. */
record CameraColumns(List<String> names) {
    static final List<String> REQUIRED = List.of("x", "y", "heading");
    static final List<String> FIELDS = List.of("x", "y", "heading", "fov", "pitch", "elevation");
    static final CameraColumns UNNAMED = new CameraColumns(FIELDS);

    /** Other names that can mean only one thing. A column with the field's own name goes before them. */
    private static final Map<String, String> ALIASES = Map.of("yaw", "heading", "hfov", "fov", "fieldofview", "fov");

    /** Words that may mean a field, perhaps in other units or the other way round. */
    private static final Map<String, Pattern> NEAR = Map.of(
            "heading", Pattern.compile(".*(heading|yaw|angle|dir|rot|theta).*"),
            "fov", Pattern.compile(".*(fov|field.?of|view.?angle|zoom|focal).*"),
            "pitch", Pattern.compile(".*(pitch|tilt).*"),
            "elevation", Pattern.compile(".*(elev|altitude|(eye|cam).*height).*|height"));

    /** Whether these cells are meant as the header, though a column may be missing. */
    static boolean isHeader(List<String> cells) {
        return REQUIRED.stream().filter(plain(cells)::contains).count() >= 2;
    }

    static boolean isWholeHeader(List<String> cells) {
        return plain(cells).containsAll(REQUIRED);
    }

    /** @throws BadInputException if a field is missing that a camera needs, has two columns, or may be meant by another name */
    static CameraColumns named(List<String> cells, int line, Consumer<Fault> warnings) {
        List<String> names = plain(cells);
        List<String> others = names.stream()
                .filter(name -> !FIELDS.contains(name) && name.matches(".*\\p{L}.*"))
                .toList();
        for (String field : FIELDS) {
            int columns = Collections.frequency(names, field);
            Optional<String> near = others.stream()
                    .filter(name -> columns == 0 && mayMean(name, field))
                    .findFirst();
            if (columns > 1 || near.isPresent() || (columns == 0 && REQUIRED.contains(field))) {
                String message = "the header has " + (columns == 0 ? "no" : "more than one") + " column '" + field + "'"
                        + near.map(name -> "; is '" + name + "' meant to be it? Rename it, to '" + field
                                        + "' or to something else")
                                .orElse("");
                throw new BadInputException(new Fault("bad-cameras", message, line, null, null));
            }
        }
        if (!others.isEmpty()) {
            warnings.accept(new Fault(
                    "other-columns",
                    "these columns are no part of a camera, and are not read: " + String.join(", ", others),
                    line,
                    null,
                    null));
        }
        return new CameraColumns(names);
    }

    static List<String> plain(List<String> cells) {
        List<String> names = cells.stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT)
                        .replaceFirst("[ _]*[ _(\\[](deg|degrees|\u00b0|cells)[)\\]]?$", "")
                        .replaceFirst("^(camera|cam|position|pos)[ ._-](?=.)", ""))
                .toList();
        return names.stream()
                .map(name -> Optional.ofNullable(ALIASES.get(name.replaceAll("[ ._-]", "")))
                        .filter(field -> !names.contains(field))
                        .orElse(name))
                .toList();
    }

    /** Any letter is one slip from x, so a name of one letter has no misspellings. */
    private static boolean mayMean(String name, String field) {
        int slips = field.length() == 1 ? 0 : field.length() > 7 ? 2 : 1;
        Pattern near = NEAR.get(field);
        return new DamerauLevenshteinDistance(slips).apply(name, field) >= 0
                || (near != null && near.matcher(name).matches());
    }

    /** The same columns, after one of row names that has no name itself. */
    CameraColumns afterRowNames() {
        return new CameraColumns(Stream.concat(Stream.of(""), names.stream()).toList());
    }

    int count() {
        return names.size();
    }

    @Nullable
    String fieldAt(int column) {
        return column < names.size() && FIELDS.contains(names.get(column)) ? names.get(column) : null;
    }
}
