package dev.yendor.cli.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.yendor.contracts.input.Fault;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5 2.5 90",
                "# poses\n\n1.5, 2.5, 90,\n",
                "1,5;2,5;90",
                "1,5\t2,5\t90",
                "Heading,X,Y\n\"90\",1.5,2.5\n,,",
                "1.5\t\t2.5 90 # by the door",
                "1.5, 2.5 90",
                "x y heading\n1.5,2.5,90",
                ",frame,x,y,heading,note\n0,a,1.5,2.5,90,\"east, \"\"then\"\"\nnorth\"\n",
                "\tx\ty\tz\theading\tfov\n0\t1.5\t2.5\t7\t90\t\n",
                "#;X;Y;Heading (deg);tag\n1;1,5;2,5;90;#a",
                "Tour of 3 May,,\n,,\nx,y,heading\n# first\n\"1,5\",2.5,90 # east, then on",
                "name x y heading\n\"the hall\"  1.5  2.5  90",
                "My poses\n1.5,2.5,90",
                "# frame,x,y,heading\n7,1.5,2.5,90",
                "[{\"x\": 1.5, \"y\": 2.5, \"heading\": 90}]",
                "{\"cameras\": [{\"x\": 1.5, \"y\": 2.5, \"heading\": 90}]}"
            })
    void everyUsualFormGivesTheSameCamera(String text) {
        assertThat(CameraList.parse(text, warning -> fail(warning.message())))
                .containsExactly(new JobRequest.Camera(1.5, 2.5, 90.0, null, null, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3\n1 2",
                "1 2 3\n1,,2,3",
                "1 2 3\n1 2 north",
                "1,2,3\n#DIV/0!,2,3",
                "1,2,3\n1,2,3,#N/A",
                "[\n{oops}]"
            })
    void aBadCameraIsPlacedOnItsLine(String text) {
        assertThatThrownBy(() -> CameraList.parse(text, warning -> {})).hasMessageStartingWith("line 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x,y,haeding~1,2,3             | line 1: the header has no column 'heading'; is 'haeding' meant to be it?
            x,y,heading,X~1,2,3,4         | line 1: the header has more than one column 'x'
            x,y,heading~1,2,3~1,5,2,90    | line 3: this row has 4 cells, and the table has 3 columns
            x,y,heading,n~1,2,3,"a~1,2,3  | line 2: a quoted cell of this row is never closed
            x,y,heading,n~1,2,3,"a~b"~1,2 | line 4: this row has no heading
            n,x,y,heading~Total,1,2,3     | line 2: the row 'Total' sums up the others
            px,py,yaw~1,2,3               | line 1: x must be a number, not 'px'
            """)
    void aRefusalNamesTheCause(String text, String message) {
        assertThatThrownBy(() -> CameraList.parse(text.replace('~', '\n'), warning -> {}))
                .hasMessageStartingWith(message);
    }

    @Test
    void onlyANameNearOneOfOursDrawsAWarning() {
        List<Fault> warnings = new ArrayList<>();
        CameraList.parse("x,y,z,heading,pithc,roll,frame\n1,2,3,4,5,6,7", warnings::add);

        assertThat(warnings).singleElement().asString().contains("'pitch'", "'pithc'");
    }
}
