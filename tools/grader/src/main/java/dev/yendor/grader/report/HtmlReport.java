package dev.yendor.grader.report;

import dev.yendor.grader.check.Check;
import dev.yendor.grader.check.Evidence;
import dev.yendor.grader.check.Group;
import dev.yendor.grader.scene.TextureFormat;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** One page that needs no other file and runs no script. The causes of failures come first, each with its first check open. */
public final class HtmlReport {
    private static final int LONGEST_OUTPUT = 4000;
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>%1$s</title>
            <style>
            :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
            body { max-width: 78rem; margin: 2rem auto; padding: 0 1rem; }
            h1 { font-size: 1.5rem; margin: 0; overflow-wrap: anywhere; }
            details { border-top: 1px solid #8884; padding: .4rem 0; }
            summary { cursor: pointer; }
            summary span, td span { color: #fff; border-radius: 3px; padding: 0 .5em; margin-right: .4em; }
            .pass { background: #1d7a3e; } .fail { background: #c22b2b; } .note { background: #6a6a75; } .unseen { background: #96620a; }
            h3 { margin: 1.2rem 0 .3rem; font-size: 1rem; overflow-wrap: anywhere; }
            .wide { overflow-x: auto; margin-top: 1rem; }
            table { border-collapse: collapse; width: 100%%; }
            th, td { border-top: 1px solid #8884; padding: .4rem .6rem; text-align: left; vertical-align: top; }
            td span { white-space: nowrap; }
            td ul { margin: 0; padding-left: 1rem; min-width: 18rem; }
            .row { display: flex; flex-wrap: wrap; gap: 0 1rem; }
            figure { flex: 1 1 260px; max-width: 400px; min-width: 0; margin: .5rem 0; }
            figcaption { font-size: .85rem; opacity: .75; }
            img { max-width: 100%%; }
            pre { margin: 0; padding: .5rem; max-height: 13rem; overflow: auto; background: #8882; font-size: 12px; line-height: 1.15; }
            </style>
            <h1>%1$s</h1>
            %2$s</html>
            """;

    private HtmlReport() {}

    public static String of(Grading grading) {
        var body = new StringBuilder("<p>" + escape(grading.summary()) + ".</p>\n");
        Grading.Obstacle obstacle = grading.obstacle();
        if (obstacle != null && !obstacle.words().isEmpty()) {
            body.append(text("What it said", obstacle.words()));
        }
        if (!grading.causes().isEmpty()) {
            body.append(
                    "<h2>Faults</h2>\n<p>An expected picture is drawn with the program's own field of view and wall height.</p>\n");
        }
        int number = 0;
        for (Grading.Cause cause : grading.causes()) {
            body.append("<h3>" + ++number + ". " + escape(StringUtils.capitalize(cause.cause())) + "</h3>\n");
            cause.checks()
                    .forEach(check ->
                            body.append(check(check, check == cause.checks().get(0))));
        }
        for (Group group : Group.values()) {
            body.append(section(
                    StringUtils.capitalize(group.toString()),
                    grading.checks().stream()
                            .filter(check -> !check.failed() && check.group() == group)
                            .toList()));
        }
        return page("Grading of " + grading.program(), body.toString());
    }

    static String page(String title, String body) {
        return String.format(Locale.ROOT, PAGE, escape(title), body);
    }

    private static String section(String title, List<Check> checks) {
        return checks.isEmpty()
                ? ""
                : "<h2>" + title + "</h2>\n"
                        + checks.stream()
                                .map(check -> check(check, check.verdict() == Check.Verdict.UNSEEN))
                                .collect(Collectors.joining());
    }

    private static String check(Check check, boolean open) {
        Evidence evidence = check.evidence();
        String output = evidence.output().length() > LONGEST_OUTPUT
                ? evidence.output().substring(0, LONGEST_OUTPUT) + "\n[...]"
                : evidence.output();
        return "<details" + (open ? " open" : "") + "><summary><span class=\"" + check.verdict() + "\">"
                + check.verdict()
                + "</span> <b>" + check.group() + " " + escape(check.name()) + "</b>: " + escape(check.detail())
                + "</summary>\n<div class=\"row\">"
                + evidence.figures().get().stream().map(HtmlReport::image).collect(Collectors.joining())
                + (evidence.scene().isEmpty() ? "" : text("Scene", evidence.scene()))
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

    static String escape(String text) {
        return StringEscapeUtils.escapeHtml4(text.replaceAll("[\\p{Cc}&&[^\\n\\t\\r]]", "?"));
    }
}
