package dev.yendor.eval.report;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Each model's score or progress, with its interval, against what it cost: in money if it has a price, and otherwise in tokens. */
final class CostChart {
    private static final int LEFT = 50;
    private static final int TOP = 15;
    private static final int WIDTH = 480;
    private static final int HEIGHT = 240;
    private static final int TICKS = 4;

    private CostChart() {}

    static String of(
            String title,
            List<Summary.Entry> entries,
            ToDoubleFunction<Summary.Entry> mean,
            Function<Summary.Entry, List<Double>> interval) {
        boolean isPriced = entries.get(0).cost() != null;
        ToDoubleFunction<Summary.Entry> cost =
                entry -> requireNonNullElse(entry.cost(), (double) entry.inputTokens() + entry.outputTokens());
        double step = roundStep(entries.stream().mapToDouble(cost).max().orElseThrow() / TICKS);

        var svg = new StringBuilder(
                "<h2>" + title + "</h2>\n<svg viewBox=\"0 0 720 300\" role=\"img\" aria-label=\"" + title + "\">\n");
        for (int tick = 0; tick <= TICKS; tick++) {
            double share = (double) tick / TICKS;
            svg.append(line("rule", LEFT, y(share), LEFT + WIDTH, y(share)))
                    .append(label(LEFT - 8, y(share) + 4, "end", plain(share)))
                    .append(label(LEFT + share * WIDTH, y(0) + 18, "middle", plain(tick * step)));
        }
        svg.append(label(LEFT + WIDTH / 2.0, y(0) + 38, "middle", isPriced ? "Cost" : "Tokens"));
        for (Summary.Entry entry : entries) {
            double x = LEFT + cost.applyAsDouble(entry) / (TICKS * step) * WIDTH;
            List<Double> ends = interval.apply(entry);
            double y = y(mean.applyAsDouble(entry));
            svg.append(line("interval", x, y(ends.get(0)), x, y(ends.get(1))))
                    .append(String.format(Locale.ROOT, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\"/>%n", x, y))
                    .append(label(x + 9, y - 4, "start", entry.model()));
        }
        return svg.append("</svg>\n").toString();
    }

    /** The least of 1, 2 or 5 times a power of ten that is no smaller. */
    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least > 0 ? least : 1)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElseThrow();
    }

    private static String plain(double number) {
        return new BigDecimal(number, new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    private static double y(double score) {
        return TOP + (1 - score) * HEIGHT;
    }

    private static String line(String style, double x1, double y1, double x2, double y2) {
        return String.format(
                Locale.ROOT,
                "<line class=\"%s\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>%n",
                style,
                x1,
                y1,
                x2,
                y2);
    }

    private static String label(double x, double y, String anchor, String text) {
        return String.format(
                Locale.ROOT,
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>%n",
                x,
                y,
                anchor,
                Html.text(text));
    }
}
