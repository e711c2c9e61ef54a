package dev.yendor.cli.job;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\H+");

    private final List<String> lines;
    private final Consumer<Fault> warnings;

    /** @param line counted from 1 */
    private record Row(int line, List<String> cells) {}

    CameraTable(String text, Consumer<Fault> warnings) {
        lines = Text.lines(text.replace('\u00a0', ' ').replace('\u2212', '-').replaceAll("(?m)^```\\w*$", ""));
        this.warnings = warnings;
    }

    List<JobRequest.Camera> cameras() {
        int first = 0;
        while (first < lines.size() && !isCamera(typed(lines.get(first)))) {
            String line = lines.get(first++);
            char separator = separatorOf(line);
            List<String> names = split(joinPhrases(line), separator);
            // A column of row numbers is often named #.
            if ((!COMMENT.matcher(line).matches() || (names.indexOf("#") == 0 && separator != ' '))
                    && CameraColumns.isHeader(names)) {
                return separator == ' '
                        ? underTypedHeader(first)
                        : underHeader(CameraColumns.named(names, first, warnings), first, byRecord(first, separator));
            }
        }
        return withoutHeader(first);
    }

    /** Keeps a name of several words in one cell. */
    private static String joinPhrases(String header) {
        return header.replaceAll("(?i)(field) (of) (view)", "$1_$2_$3");
    }

    private List<JobRequest.Camera> underTypedHeader(int header) {
        String text = joinPhrases(lines.get(header - 1));
        CameraColumns columns = CameraColumns.named(typed(text), header, warnings);
        List<Row> rows = byLine(header);
        rows.forEach(row -> refuseBlankCell(text, row));
        return underHeader(columns, header, rows);
    }

    /** Where spaces part the cells, an empty one leaves no trace but that the next stands under a later name. */
    private void refuseBlankCell(String header, Row row) {
        List<MatchResult> names = WORD.matcher(header).results().toList();
        String text = COMMENT.matcher(lines.get(row.line - 1)).replaceFirst("").stripTrailing();
        int cells = row.cells.size();
        if (cells > CameraColumns.REQUIRED.size()
                && cells < names.size()
                && text.matches(".*\\h\\h\\H+")
                && text.length() > names.get(cells).start()) {
            throw refusal(
                    row.line,
                    "this row has " + cells + " cells under " + names.size()
                            + " columns, and seems to leave one blank; fill it in, or part the cells with commas");
        }
    }

    /** pandas and R begin each row with its name, and leave that column out of the header. */
    private List<JobRequest.Camera> underHeader(CameraColumns columns, int header, List<Row> rows) {
        boolean oneMore = rows.stream()
                .allMatch(row -> row.cells.size() == columns.count() + 1
                        && !row.cells.get(columns.count()).isEmpty()
                        && !String.join("", row.cells).contains("#"));
        boolean areNames = rows.stream()
                        .allMatch(
                                row -> lines.get(row.line - 1).matches("\"\\d+\"[^\"]*") || !isNumber(row.cells.get(0)))
                || (lines.get(header - 1).startsWith(" ")
                        && rows.stream().allMatch(row -> row.cells.get(0).matches("\\d+")))
                || countUp(rows, 2);
        return cameras(oneMore && areNames ? columns.afterRowNames() : columns, rows);
    }

    /** Whether there are enough rows, and they begin 0, 1, 2 or 1, 2, 3. */
    private static boolean countUp(List<Row> rows, int enough) {
        return rows.size() >= enough
                && IntStream.of(0, 1)
                        .anyMatch(start -> IntStream.range(0, rows.size())
                                .allMatch(n -> rows.get(n).cells.get(0).equals(String.valueOf(start + n))));
    }

    private static List<JobRequest.Camera> cameras(CameraColumns columns, List<Row> rows) {
        return rows.stream().map(row -> camera(columns, row.cells, row.line)).toList();
    }

    /** Above the first camera may stand a title, or a header in a comment, as NumPy writes it. */
    private List<JobRequest.Camera> withoutHeader(int first) {
        int width = first < lines.size() ? typed(lines.get(first)).size() : 0;
        int from = first;
        CameraColumns columns = null;
        for (int n = first - 1; n >= 0; n--) {
            List<String> cells = typed(lines.get(n));
            List<String> names = typed(joinPhrases(lines.get(n))
                    .replaceFirst("^\\h*#+(\\h*\\w+:)?", "")
                    .replaceAll("\\h\\[(fov|pitch|elevation)]", " $1"));
            if (cells.isEmpty() && columns == null && isHeaderFor(names, width)) {
                columns = CameraColumns.named(names, n + 1, warnings);
            } else if (!cells.isEmpty()
                    && (width == 0
                            || cells.size() == width
                            || isNumber(cells.get(0))
                            || cells.get(0).startsWith("#"))) {
                from = n;
            }
        }
        List<Row> rows = withEmptyCells(byLine(from), columns == null ? 0 : columns.count());
        if (columns == null
                && countUp(rows, 3)
                && width > CameraColumns.REQUIRED.size()
                && !rows.get(0).cells.get(1).matches("\\d+")) {
            throw refusal(
                    rows.get(0).line,
                    "the first column counts the rows, and would be read as x; add a header, such as 'n x y heading'");
        }
        return cameras(requireNonNullElse(columns, CameraColumns.UNNAMED), rows);
    }

    /** Whether a comment names the columns of rows so wide, and does not only speak of them or begin the usual order. */
    private static boolean isHeaderFor(List<String> cells, int width) {
        List<String> names = CameraColumns.plain(cells);
        if (names.size() == width) {
            return CameraColumns.isHeader(cells);
        }
        return CameraColumns.isWholeHeader(names.subList(0, Math.min(width, names.size())))
                && Collections.indexOfSubList(CameraColumns.FIELDS, names) != 0
                && (names.size() < width || CameraColumns.FIELDS.contains(names.get(width)));
    }

    /**
     * Two tabs in a row may line up a column, or stand around an empty cell. It is an empty cell if the row is then as wide as
     * the header, or as a row with no such gap. Otherwise it lines up, but only where a cell could not be empty.
     *
     * @param named how many columns the header has, or 0
     */
    private List<Row> withEmptyCells(List<Row> rows, int named) {
        Set<Integer> widths = rows.stream()
                .filter(row -> !hasGap(row))
                .map(row -> row.cells.size())
                .collect(Collectors.toSet());
        return rows.stream()
                .map(row -> {
                    if (!hasGap(row)) {
                        return row;
                    }
                    List<String> cells = split(content(row), '\t');
                    boolean isOptional = cells.lastIndexOf("") >= CameraColumns.REQUIRED.size()
                            && cells.subList(0, cells.lastIndexOf("")).stream()
                                            .filter(cell -> !cell.isEmpty())
                                            .count()
                                    >= CameraColumns.REQUIRED.size();
                    if (!isOptional || row.cells.size() == named) {
                        return row;
                    }
                    if (cells.size() == named
                            || (widths.contains(cells.size()) && !widths.contains(row.cells.size()))) {
                        return new Row(row.line, cells);
                    }
                    throw refusal(
                            row.line,
                            "two tabs in a row may be an empty cell, or only line up a column; add a header, such as 'x y heading fov pitch' with tabs between");
                })
                .toList();
    }

    private boolean hasGap(Row row) {
        return content(row).matches(".*\t *\t.*");
    }

    private String content(Row row) {
        return COMMENT.matcher(lines.get(row.line - 1)).replaceFirst("").strip();
    }

    private List<Row> byLine(int from) {
        return IntStream.range(from, lines.size())
                .mapToObj(n -> new Row(n + 1, typed(lines.get(n))))
                .filter(row -> !row.cells.isEmpty())
                .toList();
    }

    /** Under a header, a quoted cell may hold separators and line breaks. */
    private List<Row> byRecord(int from, char separator) {
        String body = lines.stream()
                .skip(from)
                .map(line -> COMMENT.matcher(line).matches() && !line.endsWith("\"") ? "" : line)
                .collect(Collectors.joining("\n"));
        List<Row> rows = new ArrayList<>();
        int line = from + 1;
        try (CSVParser parser = CSVParser.parse(body, format(separator))) {
            for (CSVRecord row : parser) {
                List<String> cells = row.size() == 1 ? typed(row.get(0)) : row.toList();
                if (!cells.stream().allMatch(String::isEmpty) && !CameraColumns.isWholeHeader(cells)) {
                    rows.add(new Row(line, cells));
                }
                line = from + 1 + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw refusal(line, "a quoted cell of this row is never closed");
        }
        return rows;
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
                                + " columns; name every column, and quote a cell that holds a separator");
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
                .replaceAll("\t[\t ]*", "\t");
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
