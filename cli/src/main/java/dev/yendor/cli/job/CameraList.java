package dev.yendor.cli.job;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a file of cameras: JSON, or a table whose columns are x, y, heading and fov unless a header names them. */
final class CameraList {
    private static final List<String> COLUMNS = List.of("x", "y", "heading", "fov", "pitch", "elevation");
    private static final int REQUIRED = 3;
    /** A spreadsheet's error, such as {@code #N/A} or {@code #DIV/0!}, is a bad number and begins no comment. */
    private static final Pattern COMMENT = Pattern.compile("#(?!N/A|[A-Z/0]+[!?]).*");

    private CameraList() {}

    static List<Map<String, Double>> parse(String text) {
        List<Map<String, Double>> cameras = text.strip().matches("(?s)[\\[{].*") ? json(text) : table(Text.lines(text));
        if (cameras.isEmpty()) {
            throw new BadInputException(Fault.of("bad-cameras", "the file has no camera"));
        }
        return cameras;
    }

    private static List<Map<String, Double>> json(String text) {
        try {
            JsonNode root = Gateway.JSON
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
            return Gateway.JSON.treeToValue(root.has("cameras") ? root.get("cameras") : root, new TypeReference<>() {});
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String message = "expected a JSON list of {\"x\", \"y\", \"heading\"} with numbers";
            throw new BadInputException(
                    place == null || place.getLineNr() < 1
                            ? Fault.of("bad-cameras", message)
                            : Fault.at(place.getLineNr(), place.getColumnNr(), "bad-cameras", message));
        }
    }

    private static List<Map<String, Double>> table(List<String> lines) {
        List<String> columns = COLUMNS;
        List<Map<String, Double>> cameras = new ArrayList<>();
        for (int n = 0; n < lines.size(); n++) {
            List<String> fields = fields(lines.get(n));
            if (cameras.isEmpty() && fields.containsAll(COLUMNS.subList(0, REQUIRED)) && COLUMNS.containsAll(fields)) {
                columns = fields;
            } else if (!fields.isEmpty()) {
                cameras.add(camera(columns, fields, n + 1));
            }
        }
        return cameras;
    }

    /** Where semicolons or tabs part the fields, a comma is a decimal point. */
    private static List<String> fields(String line) {
        String content = COMMENT.matcher(line)
                .replaceFirst("")
                .replace("\"", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("^\\h+|[\\h,;]+$", "");
        if (content.isEmpty()) {
            return List.of();
        }
        boolean commaIsPoint = content.contains(";") || content.contains("\t") && !content.contains(",\t");
        return List.of((commaIsPoint ? content.replace(',', '.') : content).split("\\h*[,;]\\h*|\\h+", -1));
    }

    private static Map<String, Double> camera(List<String> columns, List<String> fields, int line) {
        boolean numbers = fields.stream().allMatch(field -> field.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?"));
        if (!numbers || fields.size() < REQUIRED || fields.size() > columns.size()) {
            throw new BadInputException(new Fault(
                    "bad-cameras",
                    "expected numbers for " + String.join(", ", columns.subList(0, Math.min(4, columns.size())))
                            + ", not '" + String.join(" ", fields) + "'",
                    line,
                    null,
                    null));
        }
        return IntStream.range(0, fields.size())
                .boxed()
                .collect(Collectors.toMap(columns::get, i -> Double.valueOf(fields.get(i)), (first, second) -> second));
    }
}
