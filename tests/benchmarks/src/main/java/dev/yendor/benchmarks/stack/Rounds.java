package dev.yendor.benchmarks.stack;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/** Repeated measurements. Rivals are timed within one round, so that a machine whose speed drifts treats them alike. */
record Rounds<T>(List<T> all) {

    static <T> Rounds<T> of(int warmUps, int count, Callable<T> round) throws Exception {
        List<T> results = new ArrayList<>();
        while (results.size() < warmUps + count) {
            results.add(round.call());
        }
        return new Rounds<>(results.subList(warmUps, results.size()));
    }

    double median(ToDoubleFunction<T> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }

    double least(ToDoubleFunction<T> figure) {
        return all.stream().mapToDouble(figure).min().orElseThrow();
    }
}
