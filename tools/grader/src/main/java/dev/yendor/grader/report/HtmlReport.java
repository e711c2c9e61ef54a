package dev.yendor.grader.report;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.scene.TextureFormat;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** One page that needs no other file and runs no script. Failures come first, and open. */
public final class HtmlReport {
    private static final int LONGEST_OUTPUT = 4000;
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>Grading of %1$s</title>
            <style>
            :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
            body { max-width: 78rem; margin: 2rem auto; padding: 0 1rem; }
            h1 { font-size: 1.5rem; margin: 0; overflow-wrap: anywhere; }
            details { border-top: 1px solid #8884; padding: .4rem 0; }
            summary { cursor: pointer; }
            summary span { color: #fff; border-radius: 3px; padding: 0 .5em; margin-right: .4em; }
            .pass { background: #1d7a3e; } .fail { background: #c22b2b; } .note { background: #6a6a75; }
            .row { display: flex; flex-wrap: wrap; gap: 0 1rem; }
            figure { flex: 1 1 260px; max-width: 400px; min-width: 0; margin: .5rem 0; }
            figcaption { font-size: .85rem; opacity: .75; }
            img { max-width: 100%%; }
            pre { margin: 0; padding: .5rem; max-height: 13rem; overflow: auto; background: #8882; font-size: 12px; line-height: 1.15; }
            </style>
            <h1>Grading of %1$s</h1>
            <p>%2$s. An expected picture is drawn with the program's own field of view and wall height.</p>
            %3$s</html>
            """;

    private HtmlReport() {}

    public static String of(Grading grading) {
        var body = new StringBuilder(section(
                "Failed",
                grading.checks().stream().filter(check -> !check.passed()).toList()));
        for (Group group : Group.values()) {
            String title = group.name().charAt(0) + group.toString().substring(1);
            body.append(section(
                    title,
                    grading.checks().stream()
                            .filter(check -> check.passed() && check.group() == group)
                            .toList()));
        }
        return String.format(Locale.ROOT, PAGE, escape(grading.program()), escape(grading.summary()), body);
    }

    private static String section(String title, List<Check> checks) {
        return checks.isEmpty()
                ? ""
                : "<h2>" + title + "</h2>\n"
                        + checks.stream().map(HtmlReport::check).collect(Collectors.joining());
    }

    private static String check(Check check) {
        Evidence evidence = check.evidence();
        String output = evidence.output().length() > LONGEST_OUTPUT
                ? evidence.output().substring(0, LONGEST_OUTPUT) + "\n[...]"
                : evidence.output();
        return "<details" + (check.passed() ? "" : " open") + "><summary><span class=\"" + check.verdict() + "\">"
                + check.verdict()
                + "</span> <b>" + check.group() + " " + escape(check.name()) + "</b>: " + escape(check.detail())
                + "</summary>\n<div class=\"row\">"
                + evidence.figures().get().stream().map(HtmlReport::image).collect(Collectors.joining())
                + text("Scene", evidence.scene())
                + (output.isBlank() ? "" : text("Output", output))
                + "</div></details>\n";
    }

    private static String image(Evidence.Figure figure) {
        String png = Base64.getEncoder().encodeToString(TextureFormat.PNG.write(figure.picture()));
        return figure(
                figure.caption(), "<img alt=\"" + figure.caption() + "\" src=\"data:image/png;base64," + png + "\">");
    }

    private static String text(String caption, String text) {
        // A browser drops the first line break of a pre.
        return figure(caption, "<pre>\n" + escape(text) + "</pre>");
    }

    private static String figure(String caption, String content) {
        return "<figure><figcaption>" + caption + "</figcaption>" + content + "</figure>";
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeHtml4(text.replaceAll("[\\p{Cc}&&[^\\n\\t\\r]]", "?"));
    }
}
