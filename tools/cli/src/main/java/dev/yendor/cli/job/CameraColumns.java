package dev.yendor.cli.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Which column of a table holds which field of a camera. Other columns are the user's own. */
record CameraColumns(List<String> names) {
    static final List<String> REQUIRED = List.of("x", "y", "heading");
    static final List<String> FIELDS = List.of("x", "y", "heading", "fov", "pitch", "elevation");

    static final CameraColumns UNNAMED = new CameraColumns(FIELDS);

    /** Whether these cells are meant as the header, though a column may be missing. */
    static boolean isHeader(List<String> cells) {
        return REQUIRED.stream().filter(plain(cells)::contains).count() >= 2;
    }

    static boolean isWholeHeader(List<String> cells) {
        return plain(cells).containsAll(REQUIRED);
    }

    /** @throws BadInputException if a field is missing that a camera needs, or has two columns */
    static CameraColumns named(List<String> cells, int line, Consumer<Fault> warnings) {
        List<String> names = plain(cells);
        for (String field : FIELDS) {
            int columns = Collections.frequency(names, field);
            Optional<String> misspelt = names.stream()
                    .filter(name -> columns == 0 && isMisspelling(name, field))
                    .findFirst();
            String hint =
                    misspelt.map(name -> "; is '" + name + "' meant to be it?").orElse("");
            String message =
                    "the header has " + (columns == 0 ? "no" : "more than one") + " column '" + field + "'" + hint;
            if (columns > 1 || columns == 0 && REQUIRED.contains(field)) {
                throw new BadInputException(new Fault("bad-cameras", message, line, null, null));
            }
            if (misspelt.isPresent()) {
                warnings.accept(new Fault("misspelt-column", message, line, null, null));
            }
        }
        return new CameraColumns(names);
    }

    private static List<String> plain(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT)
                        .replaceFirst("[ _]*[ _(\\[](deg|degrees|\u00b0|cells)[)\\]]?$", ""))
                .toList();
    }

    /** Any letter is one slip from x, so a name of one letter has no misspellings. */
    private static boolean isMisspelling(String name, String field) {
        int slips = field.length() == 1 ? 0 : field.length() > 7 ? 2 : 1;
        return new DamerauLevenshteinDistance(slips).apply(name, field) >= 0;
    }

    int count() {
        return names.size();
    }

    @Nullable
    String fieldAt(int column) {
        return column < names.size() && FIELDS.contains(names.get(column)) ? names.get(column) : null;
    }
}
