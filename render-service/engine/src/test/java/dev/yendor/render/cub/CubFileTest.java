package dev.yendor.render.cub;

import static dev.yendor.render.Fixtures.ROOM;
import static dev.yendor.render.Fixtures.WALLS;
import static dev.yendor.render.Fixtures.places;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.shot.Shots;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CubFileTest {
    private static final String BONUS = WALLS + "BONUS\n";

    private static CubFile read(String text) {
        return CubFile.read(text.getBytes(UTF_8), null, Limits.DEFAULT);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("8:3 map-open", WALLS + "1111\n1N0\n1111\n"),
                arguments("8:5 map-open", WALLS + "11111\n1N110\n11111\n"),
                arguments("11:1 map-split", WALLS + ROOM + "  \n1111\n"),
                arguments("8:3 map-character", WALLS + ROOM.replace("N0", "N2")),
                arguments("8:3 map-character", WALLS + ROOM.replace("N0", "N\t")),
                arguments("8:3 map-character", WALLS + ROOM.replace("N0", "ND")),
                arguments("7:1 no-player", WALLS + ROOM.replace('N', '0')),
                arguments("8:3 multiple-players", WALLS + ROOM.replace("N0", "NW")),
                arguments("1:1 unknown-element", "no x\n" + WALLS + ROOM),
                arguments("1:1 unknown-element", "FOG 4\n" + WALLS + ROOM),
                arguments("7:2 duplicate-element", WALLS + " F 1,2,3\n" + ROOM),
                arguments("missing-element", "R 1 1\n" + WALLS + ROOM),
                arguments("10:1 map-not-last", WALLS.replace("F 10,20,30\n", "") + ROOM + "F 1,2,3\n"),
                arguments("5:6 bad-color", WALLS.replace("20", "256") + ROOM),
                arguments("5:3 bad-color", WALLS.replace("F 10", "F +10") + ROOM),
                arguments("5:3 bad-color", WALLS.replace("30", "30,") + ROOM),
                arguments("1:5 bad-resolution", "R 1 0\nS s\n" + WALLS + ROOM),
                arguments("1:7 bad-resolution", "R 1 1 1\nS s\n" + WALLS + ROOM),
                arguments("1:3 missing-path", WALLS.replace(" builtin:brick", "") + ROOM),
                arguments("no-map", WALLS),
                arguments("7:1 map-too-large", WALLS + "1".repeat(2049)),
                arguments("8:8 bad-element", BONUS + "ITEM $ cake 1 a\n" + ROOM.replace("N0", "N$")),
                arguments("8:8 bad-element", BONUS + "TRAP ^ 101 a\n" + ROOM),
                arguments("8:6 bad-element", BONUS + "WALL F a\n" + ROOM),
                arguments("8:7 duplicate-element", BONUS + "DECOR D a\n" + ROOM),
                arguments("8:7 bad-element", BONUS + "SOUND bang a.wav\n" + ROOM),
                arguments("9:5 bad-element", BONUS + "CT a\nSKY b\n" + ROOM),
                arguments("8:5 bad-element", BONUS + "FOG thick\n" + ROOM),
                arguments("9:4 map-open", BONUS + "1111\n1N0D\n1111\n"),
                arguments("9:3 map-character", BONUS + ROOM.replace("N0", "N$")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void oneMistakeGivesOneFaultAtItsPlace(String expected, String text) {
        assertThat(places(read(text).report().errors())).containsExactly(expected);
    }

    @Test
    void everyFaultIsReportedInOrder() {
        Report report =
                read("so a\n" + WALLS.replace("60", "x") + "1111\n1X0\n1111").report();

        assertThat(places(report.errors()))
                .containsExactly(
                        "1:1 unknown-element", "7:9 bad-color", "8:1 no-player", "9:2 map-character", "9:3 map-open");
        assertThat(report.errors().get(0).message()).contains("did you mean 'SO'");
    }

    @Test
    void oneKindOfFaultDoesNotBuryTheOthers() {
        List<String> faults = places(
                read(WALLS + ("1" + "x".repeat(99) + "\n").repeat(100)).report().errors());

        assertThat(faults).hasSize(102).contains("7:1 no-player");
    }

    @Test
    void aFileOfMillionsOfBadLinesGetsABoundedReport() {
        assertThat(read("F\n".repeat(2_000_000)).report().errors()).hasSizeLessThan(120);
    }

    @Test
    void doubtfulScenesAreValidWithWarnings() {
        CubFile file = read("R\t99999999999999999999999 7\nS a\n" + WALLS + " 111\n1N01\n1111\n\n\n");

        assertThat(places(file.report().warnings()))
                .containsExactly("1:2 header-tab", "1:3 resolution-clamped", "10:2 diagonal-gap");
        assertThat(file.level().orElseThrow().header().width()).isEqualTo(8192);
    }

    @Test
    void theElementsChooseTheDialectUnlessOneIsInsistedOn() {
        assertThat(read(WALLS + ROOM).report().dialect()).isEqualTo(Dialect.MODERN);
        assertThat(read("S a\nR 1 1\n" + WALLS + ROOM).report().dialect()).isEqualTo(Dialect.CLASSIC);
        assertThat(read("R 1 1\n" + BONUS + ROOM).level().orElseThrow().dialect())
                .isEqualTo(Dialect.BONUS);
        assertThat(places(CubFile.check(
                                (WALLS + ROOM).getBytes(UTF_8), Dialect.CLASSIC, Limits.DEFAULT, Strictness.STRICT)
                        .errors()))
                .containsExactly("missing-element", "missing-element");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileReadsTheSameHoweverItWasSaved(String charset) {
        String text =
                "\uFEFF" + WALLS.replace("builtin:brick", " my art\\é.xpm ").replace(",", " , ") + ROOM.strip();

        Level level = CubFile.read(text.replace("\n", "\r\n").getBytes(Charset.forName(charset)), null, Limits.DEFAULT)
                .level()
                .orElseThrow();

        assertThat(level.header().paths().get(Element.NO).path()).isEqualTo("my art/é.xpm");
        assertThat(level.header().floor()).isEqualTo(0x0a141e);
        assertThat(level.start()).isEqualTo(new Camera(1.5, 1.5, 0));
    }

    @Test
    void bonusScenesTakeTheCommonSpellings() {
        Level level = read(BONUS.replace("10,20,30", "./floor.png") + "CT roof.png\nDR gate.png\n11111\n1ND01\n11111")
                .level()
                .orElseThrow();

        assertThat(level.header().paths().get(Element.FT).path()).isEqualTo("./floor.png");
        assertThat(level.header().paths().get(Element.CT).path()).isEqualTo("roof.png");
        assertThat(level.grid().tileOf('D').texture().path()).isEqualTo("gate.png");
    }

    @Property(tries = 3000, seed = "1")
    void aMutatedFileIsRefusedOrCanBeDrawn(@ForAll long seed) {
        String scene = "R 9 7\n" + BONUS
                + "FOG 5 1,2,3\nITEM $ points 5 builtin:lamp\n 1111111\n11N0D0$1\n1020111\n11?11\n 111\n";
        byte[] bytes = Fixtures.mutate(scene.getBytes(UTF_8), new SplitMix64(seed));

        CubFile file = CubFile.read(bytes, null, Limits.DEFAULT);

        assertThat(file.level().isPresent()).isEqualTo(file.report().errors().isEmpty());
        file.level()
                .ifPresent(level -> assertThat(
                                Shots.random(level, 1, seed).camera(0).faults(level.grid()))
                        .isEmpty());
    }
}
