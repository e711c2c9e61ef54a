package dev.yendor.grader.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Group;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.lang3.StringUtils;

/**
 * One row for each program of a class.
 *
 * @param reports each program's own page, as a path from the table's folder
 */
public record ClassTable(List<Grading> gradings, List<Path> reports) {
    public String html() {
        var rows = new StringBuilder("<tr><th>Program<th>Verdict<th>Dialect");
        Stream.of(Group.values()).forEach(group -> rows.append("<th>" + StringUtils.capitalize(group.toString())));
        rows.append("<th>Faults\n");
        for (int i = 0; i < gradings.size(); i++) {
            Grading grading = gradings.get(i);
            String colour =
                    List.of("pass", "fail", "unseen").get(grading.outcome().ordinal());
            rows.append("<tr><td><a href=\"" + link(reports.get(i)) + "\">" + HtmlReport.escape(grading.program())
                    + "</a>");
            rows.append("<td><span class=\"" + colour + "\">" + grading.outcome() + "</span><td>" + dialect(grading));
            for (Group group : Group.values()) {
                long failed = count(grading, group, Check.Verdict.FAIL);
                long judged = failed + count(grading, group, Check.Verdict.PASS);
                rows.append("<td>" + (judged == 0 ? "" : judged - failed + "/" + judged));
            }
            rows.append("<td><ul>");
            faults(grading).forEach(fault -> rows.append("<li>" + HtmlReport.escape(fault)));
            rows.append("</ul>\n");
        }
        return HtmlReport.page(
                "Grading of " + gradings.size() + " programs",
                "<p>Each group shows the checks passed, of those that passed or failed.</p>\n<div class=\"wide\"><table>\n"
                        + rows + "</table></div>\n");
    }

    public String csv() throws IOException {
        var text = new StringBuilder();
        try (var table = new CSVPrinter(text, CSVFormat.RFC4180)) {
            List<Object> head = new ArrayList<>(List.of("program", "verdict", "dialect", "faults"));
            Stream.of(Group.values()).forEach(group -> head.addAll(List.of(group + " passed", group + " failed")));
            head.addAll(List.of("notes", "unseen", "causes", "report"));
            table.printRecord(head);
            for (int i = 0; i < gradings.size(); i++) {
                Grading grading = gradings.get(i);
                List<Object> row = new ArrayList<>(List.of(
                        cell(grading.program()),
                        grading.outcome(),
                        dialect(grading),
                        grading.causes().size()));
                Stream.of(Group.values())
                        .forEach(group -> row.addAll(List.of(
                                count(grading, group, Check.Verdict.PASS), count(grading, group, Check.Verdict.FAIL))));
                row.addAll(List.of(
                        grading.count(Check.Verdict.NOTE),
                        grading.count(Check.Verdict.UNSEEN),
                        cell(String.join("; ", faults(grading))),
                        cell(reports.get(i).toString())));
                table.printRecord(row);
            }
        }
        return text.toString();
    }

    private static List<String> faults(Grading grading) {
        return Stream.concat(grading.causes().stream().map(Grading.Cause::cause), grading.reason().stream())
                .toList();
    }

    private static String dialect(Grading grading) {
        return Optional.ofNullable(grading.style())
                .map(style -> style.dialect().toString())
                .orElse("");
    }

    private static long count(Grading grading, Group group, Check.Verdict verdict) {
        return grading.checks().stream()
                .filter(check -> check.group() == group && check.verdict() == verdict)
                .count();
    }

    private static String link(Path report) {
        return StreamSupport.stream(report.spliterator(), false)
                .map(part -> URLEncoder.encode(part.toString(), UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("/"));
    }

    /** A spreadsheet would take a folder's name that begins so for a formula. */
    private static String cell(String text) {
        return TextReport.printable(text).replaceFirst("^\\s*[=+@-]", "'$0");
    }
}
