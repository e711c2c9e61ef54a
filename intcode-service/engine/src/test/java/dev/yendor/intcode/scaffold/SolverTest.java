package dev.yendor.intcode.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.random.SplitMix64;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static Report solve(String view) {
        return Report.on(Scaffold.parse(view), Report.Task.SOLVE);
    }

    /** The cells that a robot facing up enters from (0, 0), worked out apart from the code under test. */
    private static List<Cell> trail(String route) {
        var cells = new ArrayList<>(List.of(new Cell(0, 0)));
        int dx = 0;
        int dy = -1;
        for (String action : route.split(",")) {
            if (action.equals("L") || action.equals("R")) {
                int oldDx = dx;
                dx = action.equals("L") ? dy : -dy;
                dy = action.equals("L") ? -oldDx : oldDx;
                continue;
            }
            for (int i = Integer.parseInt(action); i > 0; i--) {
                Cell last = cells.get(cells.size() - 1);
                cells.add(new Cell(last.x() + dx, last.y() + dy));
            }
        }
        return cells;
    }

    private static String draw(Set<Cell> cells) {
        IntSummaryStatistics xs = cells.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = cells.stream().mapToInt(Cell::y).summaryStatistics();
        var view = new StringBuilder();
        for (int y = ys.getMin(); y <= ys.getMax(); y++) {
            for (int x = xs.getMin(); x <= xs.getMax(); x++) {
                view.append(x == 0 && y == 0 ? '^' : cells.contains(new Cell(x, y)) ? '#' : '.');
            }
            view.append('\n');
        }
        return view.toString();
    }

    @Test
    void alignmentSumsTheIntersections() {
        Report report = solve("""
                ..#...#..
                >########
                ..#...#.#
                ..#...###
                """);
        assertThat(report.intersections()).containsExactly(new Cell(2, 1), new Cell(6, 1));
        assertThat(report.alignment()).isEqualTo(8);
    }

    @Test
    void routesWithSplitMovesAndTurnsAtCrossingsAreFound() {
        var random = new SplitMix64(17);
        for (int found = 0; found < 60; ) {
            List<String> functions = Stream.generate(() -> Stream.generate(() -> "" + 2 * random.between(1, 3))
                            .limit(5)
                            .reduce((route, move) -> route + "," + random.pick(List.of("L", "R")) + "," + move)
                            .orElseThrow())
                    .limit(3)
                    .toList();
            List<Cell> walked =
                    trail(Stream.generate(() -> random.pick(functions)).limit(8).collect(Collectors.joining(",")));
            long links = IntStream.range(1, walked.size())
                    .mapToObj(i -> Set.of(walked.get(i - 1), walked.get(i)))
                    .distinct()
                    .count();
            if (links == walked.size() - 1 && Set.copyOf(walked).size() < walked.size()) {
                String view = draw(Set.copyOf(walked));
                Report report = solve(view);
                assertThat(report.outcome()).as(view).isEqualTo(Outcome.SOLVED);
                assertThat(Set.copyOf(trail(report.route()))).as(view).isEqualTo(Set.copyOf(walked));
                found++;
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ^            | L
            >####        | 4
            ^####        | R,4
            <###         | R,R,3
            ##>#         | 1,R,R,3
            >##~#.#~###  | 2,R,2,R,2,R,2
            """)
    void smallScaffoldsGetThePlainestRouteAndEveryFunctionIsFilled(String view, String route) {
        Report report = solve(view.replace('~', '\n'));
        assertThat(report.route()).isEqualTo(route);
        assertThat(report.functions().values()).hasSize(3).noneMatch(String::isEmpty);
    }

    @Test
    void deadEndsAreVisitedAndLeftAgain() {
        assertThat(solve("""
                        ..#...#..
                        ..#...#..
                        >########
                        ....#....
                        ....#....
                        """).outcome()).isEqualTo(Outcome.SOLVED);
    }

    @Test
    void scaffoldThatIsCutOffIsUnsolvable() {
        Report report = solve("^##.##");
        assertThat(report.outcome()).isEqualTo(Outcome.UNSOLVABLE);
        assertThat(report.reason()).contains("4,0");
    }

    @Test
    void moreCornersThanTheLinesCanHoldAreUnsolvable() {
        assertThat(solve(draw(Set.copyOf(trail("2" + ",R,2,L,2".repeat(26))))).outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }

    @Test
    void runningOutOfWorkIsALimitAndNotAVerdict() {
        Scaffold scaffold = Scaffold.parse(draw(Set.copyOf(trail("2" + ",R,2,L,2".repeat(10)))));
        assertThat(Report.on(scaffold, new Report.Task(null, false, 32)).outcome())
                .isEqualTo(Outcome.LIMIT);
        assertThat(Report.on(scaffold, Report.Task.SOLVE).outcome()).isEqualTo(Outcome.SOLVED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "###"     | the view has no robot: ^, v, < or >
            ~^#~#o    | line 3, column 2: 'o' is none of # . ^ v < > X
            ^#>       | line 1, column 3: this is a second robot
            """)
    void aBadViewIsRefusedWithItsPlace(String view, String message) {
        assertThatThrownBy(() -> Scaffold.parse(view.replace('~', '\n'))).hasMessage(message);
    }
}
