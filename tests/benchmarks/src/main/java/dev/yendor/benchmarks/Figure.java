package dev.yendor.benchmarks;

import java.util.Locale;

/** One result, and the bar that it should clear, if it has one. */
public record Figure(String what, double value, String unit, String bar, boolean met) {

    public static Figure atLeast(String what, double ratio, double bar) {
        return new Figure(what, ratio, "x", "at least " + bar, ratio >= bar);
    }

    public static Figure atMost(String what, double ratio, double bar) {
        return atMost(what, ratio, "x", bar);
    }

    public static Figure atMost(String what, double value, String unit, double bar) {
        return new Figure(what, value, unit, "at most " + bar, value <= bar);
    }

    /** A count of things that must not happen. */
    public static Figure none(String what, long count) {
        return new Figure(what, count, "", "none", count == 0);
    }

    /** A figure with no bar. */
    public static Figure of(String what, double value, String unit) {
        return new Figure(what, value, unit, "", true);
    }

    String line() {
        return String.format(Locale.ROOT, "  %-68s %9.2f %-3s %s%s", what, value, unit, bar, met ? "" : "  MISSED")
                .stripTrailing();
    }
}
