package dev.yendor.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yendor.adventure.solver.Solver;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.game.Solution;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PublishedCasesTest {
    record Case(List<String> args, boolean won, Integer shortest) {}

    static List<Case> cases() throws IOException {
        try (InputStream in = PublishedCasesTest.class.getResourceAsStream("/adventure-cases.jsonl")) {
            return new ObjectMapper().readerFor(Case.class).<Case>readValues(in).readAll();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theJudgeAndTheSolverAgreeWithTheCase(Case known) {
        ArgumentForm form = ArgumentForm.parse(known.args());
        var adventure = new Adventure(form.world());
        Solution solution = adventure.solve(adventure.start());

        assertThat(adventure.judge(form.commands()).won()).isEqualTo(known.won());
        assertThat(solution.outcome()).isNotEqualTo(Solution.Outcome.LIMIT);
        assertThat(solution.length()).isEqualTo(known.shortest());
        assertThat(adventure.judge(solution.commands()).wonAtTurn()).isEqualTo(known.shortest());
    }

    @Test
    void theHardestWorldTakesUnderAThousandStates() throws IOException {
        World world = ArgumentForm.parse(cases().get(57).args()).world();
        var solver = new Solver(world, 1000);

        assertThat(solver.solve(world.start()).commands()).hasSize(31);
    }
}
