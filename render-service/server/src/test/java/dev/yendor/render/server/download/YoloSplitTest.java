package dev.yendor.render.server.download;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.server.plan.Plan;
import dev.yendor.runtime.Json;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class YoloSplitTest {
    /** Two shots of five runs, each of one frame. */
    private static final String PLAN = """
            {"output": {"width": 8, "height": 4, "format": "PNG", "layers": ["COLOR"]}, "starts": [0, 5], "shots": [
              {"rollouts": {"%1$s": "maze", "count": 5, "steps": 1}},
              {"rollouts": {"%1$s": "keys", "count": 5, "steps": 1}}]}
            """;

    private static IntStream heldOut(String source) {
        var split = new YoloSplit(Json.read(PLAN.formatted(source), Plan.class), 10);
        return IntStream.range(0, 10).filter(frame -> split.isHeldOut(frame, frame % 5));
    }

    @Test
    void eachRunOfATaskIsASceneOfItsOwn() {
        assertThat(heldOut("task")).containsExactly(1, 6);
    }

    @Test
    void allRunsThroughOneStoredSceneStayTogether() {
        assertThat(heldOut("scene")).containsExactly(5, 6, 7, 8, 9);
    }
}
