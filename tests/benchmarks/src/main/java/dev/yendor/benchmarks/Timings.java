package dev.yendor.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The results of one JMH class. Each is its fastest iteration, which other work on the machine disturbed least. */
public final class Timings {
    private final Map<String, Double> fastest = new HashMap<>();
    private final Map<String, Double> counters = new HashMap<>();

    private Timings() {}

    /** Runs the benchmarks of a class, whose mode must be the average time. */
    public static Timings of(Class<?> benchmarks) throws RunnerException {
        var options = new OptionsBuilder()
                .include(Pattern.quote(benchmarks.getName()) + "\\.")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        var timings = new Timings();
        for (RunResult result : new Runner(options.build()).run()) {
            var settings = result.getParams();
            var key = new StringJoiner(" ").add(settings.getBenchmark().replaceAll(".*\\.", ""));
            settings.getParamsKeys().forEach(name -> key.add(settings.getParam(name)));
            timings.fastest.put(
                    key.toString(), result.getPrimaryResult().getStatistics().getMin());
            result.getSecondaryResults()
                    .forEach((name, counter) -> timings.counters.put(key + " " + name, counter.getScore()));
        }
        return timings;
    }

    /** The time of a benchmark method with these parameter values, given in the order of the parameters' names. */
    public double get(String method, String... parameters) {
        String key = (method + " " + String.join(" ", parameters)).strip();
        return requireNonNull(fastest.get(key), key);
    }

    /** One of a method's own counters, over all its iterations. */
    public double counter(String method, String parameter, String name) {
        return requireNonNull(counters.get(String.join(" ", method, parameter, name)), name);
    }
}
