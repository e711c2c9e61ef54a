package dev.yendor.render.cub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these maps a slash ends a row and {@code >} is a tab. A result shows walls, floor, doors and things. */
class LenientTest {
    private static final String HEADER =
            "NO builtin:brick\nSO builtin:stone\nWE builtin:wood\nEA builtin:moss\nF 9,8,7\nC 1,2,3\n";

    private static byte[] scene(String lines, String map) {
        return (HEADER + lines + map.replace('/', '\n').replace('>', '\t')).getBytes(UTF_8);
    }

    private static CubFile read(String lines, String map) {
        return CubFile.read(scene(lines, map), null, Limits.DEFAULT, Strictness.LENIENT);
    }

    private static String draw(Grid grid) {
        return IntStream.range(0, grid.height())
                .mapToObj(y -> IntStream.range(0, grid.width())
                        .mapToObj(x -> grid.kindAt(x, y))
                        .map(kind -> kind.isThing()
                                ? "*"
                                : kind.isDoor() ? "+" : kind.isFloor() ? "." : kind == Tile.Kind.WALL ? "#" : " ")
                        .collect(Collectors.joining())
                        .stripTrailing())
                .collect(Collectors.joining("/"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            11111/1   1/1 N 1/11111          ; #####/#...#/#...#/#####          ; lenient-space
            1111111/1 N1 1 /1111111          ; #######/#..# #/#######           ; lenient-space
            111/101/1D1/1N1/111              ; ###/#.#/#+#/#.#/###              ; lenient-character
            01110/01N10/01110                ; ' ###/ #.#/ ###'                 ; lenient-outside
            1 1 1 1/1 N 0 1/1 1 1 1          ; ####/#..#/####                   ; lenient-spacing
            '  1 1 1/1 1 N 1/1 1 1 1'        ; ' ###/##.#/####'                 ; lenient-spacing
            1>1>1/1>N>1/1>1>1                ; ###/#.#/###                      ; lenient-spacing
            1,1,1/1,N,1/1,1,1                ; ###/#.#/###                      ; lenient-spacing
            >111/1111101/1000N01/1111111     ; '    ###/#####.#/#.....#/#######'; lenient-tab
            >111/11101/1N001/11111           ; '  ###/###.#/#...#/#####'        ; lenient-tab
            13331/1Nb21/11111                ; #####/#.**#/#####                ; lenient-character
            11111/1N|.1/11111                ; #####/#.+.#/#####                ; lenient-character
            11111/1ENE1/11111                ; #####/#*.*#/#####                ; lenient-character
            111/1P1/111                      ; ###/#.#/###                      ; lenient-character
            111/1N1//101/111                 ; ###/#.#/#.#/###                  ; lenient-empty-line
            1101/1N0/1111                    ; ####/#..#/####                   ; lenient-open
            """)
    void aMapIsReadAsItWasMeantAndTheRefusalOffersThat(String map, String meant, String liberty) {
        CubFile file = read("", map);

        assertThat(draw(file.level().orElseThrow().grid())).isEqualTo(meant);
        assertThat(file.report().warnings()).extracting(Fault::code).contains(liberty);
        Report strict = CubFile.check(scene("", map), null, Limits.DEFAULT, Strictness.STRICT);
        assertThat(strict.valid()).isFalse();
        assertThat(strict.errors().get(0).message()).contains("--lenient");
    }

    @ParameterizedTest
    @CsvSource({"1111/1NS1/1111, multiple-players", "111/101/111, no-player", "1N1/111, map-open", "'', no-map"})
    void whatHasNoLikelyMeaningIsStillRefusedAndNothingIsOffered(String map, String code) {
        assertThat(read("", map).report().errors()).extracting(Fault::code).containsExactly(code);
        assertThat(CubFile.check(scene("", map), null, Limits.DEFAULT, Strictness.STRICT)
                        .errors())
                .noneMatch(fault -> fault.message().contains("lenient"));
    }

    @Test
    void aProjectsOwnLinesAreReadOrLeftOutWithAWarningEach() {
        CubFile file = read(
                "FL builtin:tile\nceiling: builtin:plaster\nD builtin:gate\n3 builtin:lamp\nSP 0 a.xpm\n# note\nENEMY a.xpm\n",
                "11111/1N3D1/11111");

        Level level = file.level().orElseThrow();
        assertThat(level.dialect()).isEqualTo(Dialect.BONUS);
        assertThat(level.header().paths().get(Element.FT).path()).isEqualTo("builtin:tile");
        assertThat(level.header().paths().get(Element.CT).path()).isEqualTo("builtin:plaster");
        assertThat(level.grid().tileOf('D').texture().path()).isEqualTo("builtin:gate");
        assertThat(level.grid().tileOf('3').texture().path()).isEqualTo("builtin:lamp");
        assertThat(file.report().warnings())
                .filteredOn(fault -> fault.code().equals("lenient-element"))
                .extracting(Fault::line)
                .containsExactly(7, 8, 9, 10, 11, 12, 13);
    }

    @Test
    void aRealElementOverrulesAGuess() {
        byte[] text = ("N builtin:rock\n" + HEADER + "111\n1N1\n111").getBytes(UTF_8);

        assertThat(CubFile.read(text, null, Limits.DEFAULT, Strictness.LENIENT)
                        .level()
                        .orElseThrow()
                        .header()
                        .paths())
                .extractingByKey(Element.NO)
                .extracting(Reference::path)
                .isEqualTo("builtin:brick");
    }

    @Test
    void aFaultInASpacedMapKeepsItsColumn() {
        assertThat(read("", "1 1 1 1/1 N S 1/1 1 1 1").report().errors())
                .extracting(Fault::column)
                .containsExactly(5);
    }

    @Test
    void aValidSceneTakesNoLiberty() {
        assertThat(read("", "11111/1N1 1/11111").report())
                .isEqualTo(new Report(true, Dialect.MODERN, List.of(), List.of()));
    }

    @Test
    void aGuessedTextureThatIsMissingHasAStandInButAWallHasNone() {
        var guessed = new Upload(Map.of("a.cub", scene("FL gone.xpm\n", "111/1N1/111")));
        assertThat(SceneSource.open(guessed, "a.cub", SceneOptions.DEFAULT, Limits.DEFAULT, Strictness.LENIENT)
                        .warnings())
                .extracting(Fault::code)
                .contains("texture-stand-in");

        var wall = new Upload(
                Map.of("a.cub", (HEADER.replace("builtin:moss", "gone.xpm") + "1111\n1N 1\n1111").getBytes(UTF_8)));
        assertThat(SceneSource.check(wall, "a.cub", SceneOptions.DEFAULT, Limits.DEFAULT, true, Strictness.STRICT)
                        .errors())
                .hasSize(2)
                .noneMatch(fault -> fault.message().contains("lenient"));
    }

    @Property(tries = 3000, seed = "3")
    void whateverIsAcceptedIsClosedAndSaysThatItTookALiberty(@ForAll long seed) {
        var random = new SplitMix64(seed);
        var map = new StringBuilder("1111/");
        String symbols = "11111000   //>D2b.,|E";
        IntStream.range(0, random.between(4, 60))
                .forEach(i -> map.append(symbols.charAt(random.nextInt(symbols.length()))));
        CubFile file =
                read("", map.insert(random.between(5, map.length() - 1), 'N').toString());

        assertThat(file.level().isPresent()).isEqualTo(file.report().valid());
        file.level().ifPresent(level -> {
            assertThat(level.start().faults(level.grid())).isEmpty();
            Grid grid = level.grid();
            for (int cell = 0; cell < grid.cells(); cell++) {
                double x = grid.centreX(cell);
                double y = grid.centreY(cell);
                if (grid.kind(cell).compareTo(Tile.Kind.WALL) > 0) {
                    assertThat(List.of(
                                    grid.kindAt(x - 1, y),
                                    grid.kindAt(x + 1, y),
                                    grid.kindAt(x, y - 1),
                                    grid.kindAt(x, y + 1)))
                            .doesNotContain(Tile.Kind.VOID);
                }
            }
            if (!CubFile.check(scene("", map.toString()), null, Limits.DEFAULT, Strictness.STRICT)
                    .valid()) {
                assertThat(file.report().warnings())
                        .anyMatch(fault -> fault.code().startsWith("lenient-"));
            }
        });
    }
}
