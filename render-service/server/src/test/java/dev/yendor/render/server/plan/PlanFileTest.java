package dev.yendor.render.server.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.zip.ZipException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanFileTest {
    private static byte[] json(String layer, String shot) {
        return "{'output': {'width': 8, 'height': 8, 'format': 'PNG', 'layers': ['%s']}, 'shots': [{%s}], 'starts': [0]}"
                .formatted(layer, shot)
                .replace('\'', '"')
                .getBytes(UTF_8);
    }

    @Test
    void aPlanSurvivesTheStoreAndNoFlippedBitPassesForOne() throws IOException {
        Plan plan = PlanFile.read(json("COLOR", "'scene': 'a', 'random': {'count': 5, 'seed': 3}"));
        byte[] file = PlanFile.write(plan);
        assertThat(PlanFile.read(file)).isEqualTo(plan);

        for (int bit = 0; bit < 8 * file.length; bit++) {
            byte[] damaged = file.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            assertThatThrownBy(() -> PlanFile.read(damaged))
                    .isInstanceOfAny(ZipException.class, NotUnderstoodException.class);
        }
    }

    @Test
    void aFieldOrWordFromALaterReleaseIsNamedAndNeverIgnored() {
        assertThatThrownBy(() -> PlanFile.read(json("COLOR", "'scene': 'a', 'random': {'count': 5, 'roll': [0, 9]}")))
                .isInstanceOf(NotUnderstoodException.class)
                .hasMessageContaining("'roll'");
        assertThatThrownBy(() -> PlanFile.read(json("SMELL", "'scene': 'a'")))
                .isInstanceOf(NotUnderstoodException.class)
                .hasMessageContaining("'SMELL'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            DEPTH     | 'scene': 'a', 'random': {'count': 5, 'seed': 3}                      | 1
            COLOR     | 'scene': 'a', 'cameras': [{'x': 1, 'y': 1, 'heading': 0, 'pitch': 4}] | 1
            COLOR     | 'scene': 'a', 'random': {'count': 5, 'pitch': [0, 9]}                | 2
            INSTANCES | 'scene': 'a'                                                         | 2
            COLOR     | 'rollouts': {'task': 'maze', 'count': 1, 'steps': 1}                 | 2
            """)
    void onlyWhatTheFirstWorkersKnewIsLeftToThem(String layer, String shot, int revision) throws IOException {
        assertThat(PlanRevision.of(PlanFile.read(json(layer, shot)))).isEqualTo(revision);
    }
}
