package dev.yendor.intcode.vm;

import dev.yendor.intcode.program.ControlFlow;
import dev.yendor.intcode.program.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a program's hot code into regions. A region grows from the hottest instruction along the hottest edges, so that
 * a loop and what it calls end up together, and what room is left goes to cold neighbours.
 */
final class Planner {
    private static final int MOST_REGIONS = 256;

    private final ControlFlow flow;
    private final Map<Integer, Long> heat;
    private final long hotSteps;
    private final int room;
    private final BitSet taken = new BitSet();
    private final Deque<Instruction> hottestFirst;

    /** Compiles some instructions, or answers null if they make too large a method. */
    interface Backend {
        Compilation.@Nullable Part compile(List<Instruction> instructions);
    }

    /** An instruction next to the growing region. Among equals the newest wins, which keeps straight runs whole. */
    private record Candidate(Instruction instruction, long heat, int order) {
        static final Comparator<Candidate> BEST_FIRST = Comparator.comparingLong(Candidate::heat)
                .thenComparingInt(Candidate::order)
                .reversed();
    }

    Planner(ControlFlow flow, Map<Integer, Long> heat, Compilation existing, long hotSteps) {
        this.flow = flow;
        this.heat = heat;
        this.hotSteps = hotSteps;
        room = MOST_REGIONS - existing.parts.size();
        existing.parts.forEach(part -> Arrays.stream(part.instructions()).forEach(taken::set));
        // Heat is sampled, so only its order of magnitude means anything; within one, addresses keep their order.
        hottestFirst = flow.instructions().values().stream()
                .filter(instruction -> heatOf(instruction) > 0)
                .sorted(Comparator.comparingInt(instruction -> Long.numberOfLeadingZeros(heatOf(instruction)) / 2))
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    List<Compilation.Part> compile(Backend backend) {
        var parts = new ArrayList<Compilation.Part>();
        while (parts.size() < room && hottestFree() != null) {
            List<Instruction> chosen = grow();
            if (chosen.stream().mapToLong(this::heatOf).sum() >= hotSteps) {
                parts.add(compileAsManyAsFit(chosen, backend));
            }
        }
        return parts;
    }

    private Compilation.Part compileAsManyAsFit(List<Instruction> chosen, Backend backend) {
        Compilation.Part part = backend.compile(chosen);
        if (part != null) {
            return part;
        }
        int kept = chosen.size() * 3 / 4;
        for (int i = chosen.size() - 1; i >= kept; i--) {
            taken.clear(chosen.get(i).address());
            if (heatOf(chosen.get(i)) > 0) {
                hottestFirst.addFirst(chosen.get(i));
            }
        }
        return compileAsManyAsFit(chosen.subList(0, kept), backend);
    }

    private List<Instruction> grow() {
        var chosen = new ArrayList<Instruction>();
        var frontier = new PriorityQueue<>(Candidate.BEST_FIRST);
        int order = 0;
        while (chosen.size() < Region.MOST_INSTRUCTIONS) {
            Instruction next = best(frontier);
            if (next == null) {
                break;
            }
            taken.set(next.address());
            chosen.add(next);
            for (int address : flow.successors(next)) {
                Instruction successor = flow.instructions().get(address);
                if (successor != null) {
                    frontier.add(new Candidate(successor, heatOf(successor), order++));
                }
            }
        }
        return chosen;
    }

    /** A hot neighbour; failing that any hot instruction, which a computed jump may lead to; then a cold neighbour. */
    private @Nullable Instruction best(Queue<Candidate> frontier) {
        while (!frontier.isEmpty() && taken.get(frontier.peek().instruction.address())) {
            frontier.remove();
        }
        Candidate neighbour = frontier.peek();
        Instruction hottest = hottestFree();
        return neighbour != null && (neighbour.heat > 0 || hottest == null) ? neighbour.instruction : hottest;
    }

    private @Nullable Instruction hottestFree() {
        while (!hottestFirst.isEmpty() && taken.get(hottestFirst.peek().address())) {
            hottestFirst.remove();
        }
        return hottestFirst.peek();
    }

    private long heatOf(Instruction instruction) {
        return heat.getOrDefault(instruction.address(), 0L);
    }
}
