package dev.yendor.benchmarks.intcode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.benchmarks.CProgram;
import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Api;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs through the gateway, timed by the client, against tests/benchmarks/src/main/c/intcode.c timing itself. */
public final class ServicePart implements Part {
    private static final int ATTEMPTS = 10;

    @Override
    public String name() {
        return "intcode-http";
    }

    @Override
    public List<Figure> measure() throws IOException, InterruptedException {
        List<String> names = Workload.fileIsGiven()
                ? List.of("large-sieve", "deep-recursion", "file")
                : List.of("large-sieve", "deep-recursion");
        var figures = new ArrayList<Figure>();
        double product = 1;
        try (var interpreter = new CProgram("intcode");
                Stack stack = new Stack(Map.of()).up()) {
            for (String name : names) {
                double ratio = race(Workload.named(name), interpreter, stack.api());
                figures.add(Figure.of("Speed over HTTP against C: " + name, ratio, "x"));
                product *= ratio;
            }
        }
        figures.add(Figure.atLeast("  their geometric mean", Math.pow(product, 1.0 / names.size()), 3));
        return figures;
    }

    private static double race(Workload workload, CProgram interpreter, Api api)
            throws IOException, InterruptedException {
        Map<String, Object> request = Map.of("program", workload.program().toString(), "input", workload.input());
        double theirs = Double.MAX_VALUE;
        double ours = Double.MAX_VALUE;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            List<String> result = interpreter.run(
                    workload.program().toString(),
                    Arrays.stream(workload.input()).mapToObj(Long::toString).toList());
            theirs = Math.min(theirs, Double.parseDouble(result.get(0)));
            long start = System.nanoTime();
            JsonNode run = api.post("/v1/intcode/runs", request);
            ours = Math.min(ours, (System.nanoTime() - start) / 1e6);
            if (!run.path("steps").asText().equals(result.get(1))) {
                throw new IllegalStateException(
                        "C took " + result.get(1) + " steps, and the service " + run.path("steps"));
            }
        }
        return theirs / ours;
    }
}
