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
                "# t x y yaw\n1 1.5 2.5 90",
                "# columns: t, x, y, heading, fov\n1, 1.5, 2.5, 90",
                "# x y heading [fov]\n1.5 2.5 90",
                "# a list of x y heading\n1.5 2.5 90",
                "     x    y  heading\n0  1.5  2.5       90",
                "\"x\" \"y\" \"heading\"\n\"1\" 1.5 2.5 90",
                "\"x\"\t\"y\"\t\"heading\"\n\"door\"\t1.5\t2.5\t90",
                "camera.x,camera.y,camera.heading\n1.5,2.5,90",
                "My poses\n1.5,2.5,90",
                "# frame,x,y,heading\n7,1.5,2.5,90",
                "[{\"x\": 1.5, \"y\": 2.5, \"heading\": 90}]",
                "{\"cameras\": [{\"x\": 1.5, \"y\": 2.5, \"heading\": 90}]}"
            })
    void everyUsualFormGivesTheSameCamera(String text) {
        assertThat(CameraList.parse(text, warning -> {}))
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
            x,y,heading,pithc~1,2,3,4     | line 1: the header has no column 'pitch'; is 'pithc' meant to be it?
            x,y,heading,fov (rad)~1,2,3,1 | line 1: the header has no column 'fov'; is 'fov (rad)' meant to be it?
            x,y,heading,tilt~1,2,3,4      | line 1: the header has no column 'pitch'; is 'tilt' meant to be it?
            `# t x y angle~1 1.5 2.5 90`  | line 1: the header has no column 'heading'; is 'angle' meant to be it?
            1.5\t2.5\t90\t\t10            | line 1: two tabs in a row may be an empty cell
            x y heading~2 3 90 66         | line 2: this row has 4 cells, and the table has 3 columns
            1 1.5 2 9~2 1.5 2 9~3 1.5 2 9 | line 1: the first column counts the rows
            x y heading fov pitch~1 2 90          10 | line 2: this row has 4 cells under 5 columns
            px,py,yaw~1,2,3               | line 1: x must be a number, not 'px'
            """)
    void aRefusalNamesTheCause(String text, String message) {
        assertThatThrownBy(() -> CameraList.parse(text.replace('~', '\n'), warning -> {}))
                .hasMessageStartingWith(message);
    }

    @Test
    void columnsThatAreNotReadAreNamed() {
        List<Fault> warnings = new ArrayList<>();

        CameraList.parse(",x,y,z,heading,roll\n0,1,2,3,4,5", warnings::add);

        assertThat(warnings).singleElement().asString().contains("are not read: z, roll");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5\t2.5\t90\t\t10\n2.5\t2.5\t90\t70\t10",
                "1.5,2.5,90,,10\n2.5,2.5,90,70,10",
                "# x\ty\theading\tfov\tpitch\n1.5\t2.5\t90\t\t10\n2.5\t2.5\t90\t70\t10",
                "x,y,heading,Field of View,pitch\n1.5,2.5,90,,10\n2.5,2.5,90,70,10",
                "x y yaw pitch field of view\n1.5 2.5 90 10\n2.5 2.5 90 10 70"
            })
    void anOptionalFieldStaysInItsColumn(String text) {
        assertThat(CameraList.parse(text, warning -> fail(warning.message())))
                .containsExactly(
                        new JobRequest.Camera(1.5, 2.5, 90.0, null, 10.0, null),
                        new JobRequest.Camera(2.5, 2.5, 90.0, 70.0, 10.0, null));
    }
}
