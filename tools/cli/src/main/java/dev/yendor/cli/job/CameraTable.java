package dev.yendor.cli.job;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a table of cameras, as a spreadsheet or a script saves it, or as a person types it. */
final class CameraTable {
    /** A spreadsheet's error, such as {@code #N/A} or {@code #DIV/0!}, is a bad number and begins no comment. */
    private static final Pattern COMMENT = Pattern.compile("(?s)\\h*#(?!N/A|[A-Z/0]+[!?]).*");

    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");

    private static final Pattern TOTAL = Pattern.compile("(?i)((grand )?totals?|sum|average):?");

    private final List<String> lines;
    private final Consumer<Fault> warnings;

    CameraTable(String text, Consumer<Fault> warnings) {
        lines = Text.lines(text.replace('\u00a0', ' ').replace('\u2212', '-').replaceAll("(?m)^```\\w*$", ""));
        this.warnings = warnings;
    }

    List<JobRequest.Camera> cameras() {
        int first = 0;
        while (first < lines.size() && !isCamera(typed(lines.get(first)))) {
            String line = lines.get(first++);
            List<String> names = split(line, separatorOf(line));
            // A column of row numbers is often named #.
            if ((!COMMENT.matcher(line).matches() || names.indexOf("#") == 0 && separatorOf(line) != ' ')
                    && CameraColumns.isHeader(names)) {
                return separatorOf(line) == ' '
                        ? byLine(CameraColumns.named(typed(line), first, warnings), first)
                        : byRecord(CameraColumns.named(names, first, warnings), first, separatorOf(line));
            }
        }
        return withoutHeader(first);
    }

    /** Above the first camera may stand a title, or a header in a comment, as NumPy writes it. */
    private List<JobRequest.Camera> withoutHeader(int first) {
        int width = first < lines.size() ? typed(lines.get(first)).size() : 0;
        int from = first;
        CameraColumns columns = CameraColumns.UNNAMED;
        for (int n = first - 1; n >= 0; n--) {
            List<String> cells = typed(lines.get(n));
            List<String> names = typed(lines.get(n).replaceFirst("^\\h*#", ""));
            if (cells.isEmpty() && names.size() == width && CameraColumns.isWholeHeader(names)) {
                columns = CameraColumns.named(names, n + 1, warnings);
            } else if (!cells.isEmpty()
                    && (width == 0
                            || cells.size() == width
                            || isNumber(cells.get(0))
                            || cells.get(0).startsWith("#"))) {
                from = n;
            }
        }
        return byLine(columns, from);
    }

    private List<JobRequest.Camera> byLine(CameraColumns columns, int from) {
        List<JobRequest.Camera> cameras = new ArrayList<>();
        for (int n = from; n < lines.size(); n++) {
            List<String> cells = typed(lines.get(n));
            if (!cells.isEmpty()) {
                cameras.add(camera(columns, cells, n + 1));
            }
        }
        return cameras;
    }

    /** Under a header, a quoted cell may hold separators and line breaks. */
    private List<JobRequest.Camera> byRecord(CameraColumns columns, int from, char separator) {
        String body = lines.stream()
                .skip(from)
                .map(line -> COMMENT.matcher(line).matches() && !line.endsWith("\"") ? "" : line)
                .collect(Collectors.joining("\n"));
        List<JobRequest.Camera> cameras = new ArrayList<>();
        int line = from + 1;
        try (CSVParser parser = CSVParser.parse(body, format(separator))) {
            for (CSVRecord row : parser) {
                List<String> cells = row.size() == 1 ? typed(row.get(0)) : row.toList();
                if (!cells.stream().allMatch(String::isEmpty) && !CameraColumns.isWholeHeader(cells)) {
                    cameras.add(camera(columns, cells, line));
                }
                line = from + 1 + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw refusal(line, "a quoted cell of this row is never closed");
        }
        return cameras;
    }

    private static JobRequest.Camera camera(CameraColumns columns, List<String> cells, int line) {
        if (TOTAL.matcher(cells.get(0)).matches()) {
            throw refusal(
                    line, "the row '" + cells.get(0) + "' sums up the others, and is no camera; remove or rename it");
        }
        Map<String, Double> camera = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            String cell = COMMENT.matcher(cells.get(i)).replaceFirst("");
            if (i >= columns.count() && !cell.isEmpty()) {
                throw refusal(
                        line,
                        "this row has " + cells.size() + " cells, and the table has " + columns.count()
                                + " columns; a cell that holds a separator needs quotes");
            }
            String name = columns.fieldAt(i);
            if (name != null && !cell.isEmpty()) {
                if (!isNumber(cell)) {
                    throw refusal(line, name + " must be a number, not '" + cell + "'");
                }
                camera.put(name, Double.valueOf(cell.replace(',', '.')));
            }
            if ((name != null || i >= columns.count()) && !cell.equals(cells.get(i))) {
                break;
            }
        }
        return new JobRequest.Camera(
                required("x", camera, line),
                required("y", camera, line),
                required("heading", camera, line),
                camera.get("fov"),
                camera.get("pitch"),
                camera.get("elevation"));
    }

    private static double required(String name, Map<String, Double> camera, int line) {
        Double value = camera.get(name);
        if (value == null) {
            throw refusal(line, "this row has no " + name);
        }
        return value;
    }

    private static boolean isCamera(List<String> cells) {
        return cells.size() >= CameraColumns.REQUIRED.size()
                && cells.stream().limit(CameraColumns.REQUIRED.size()).allMatch(CameraTable::isNumber);
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** The cells of a line that stands alone, where spaces also part numbers. */
    private static List<String> typed(String line) {
        String content = COMMENT.matcher(line)
                .replaceFirst("")
                .replaceAll("^\\h+|[\\h,;]+$", "")
                .replaceAll("\t+", "\t");
        return split(content, separatorOf(content)).stream()
                .flatMap(cell -> Stream.of(cell.split("\\h+", -1)).allMatch(CameraTable::isNumber)
                        ? Stream.of(cell.split("\\h+", -1))
                        : Stream.of(cell))
                .toList();
    }

    /** Where semicolons or tabs part the cells, a comma is a decimal point. */
    private static char separatorOf(String line) {
        String bare = line.replaceAll("\"[^\"]*\"", "").replace(",\t", ",");
        return (char) ";\t|,"
                .chars()
                .filter(mark -> bare.indexOf(mark) >= 0)
                .findFirst()
                .orElse(' ');
    }

    private static List<String> split(String line, char separator) {
        try (CSVParser parser = CSVParser.parse(
                line, format(separator).builder().setLenientEof(true).get())) {
            return parser.stream()
                    .flatMap(CSVRecord::stream)
                    .filter(cell -> !cell.isEmpty() || separator != ' ')
                    .toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static CSVFormat format(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setTrim(true)
                .get();
    }

    private static BadInputException refusal(int line, String message) {
        return new BadInputException(new Fault("bad-cameras", message, line, null, null));
    }
}
