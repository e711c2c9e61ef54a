package dev.yendor.grader.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TextureFormat;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Report;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.scene.Upload;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParsingCasesTest {
    @ParameterizedTest
    @CsvSource({"CLASSIC, XPM", "MODERN, XPM", "MODERN, PNG", "MODERN, XPM42"})
    void yendorsOwnReaderAgreesWithEachRulingAndEveryRuleHasACase(Dialect dialect, TextureFormat format) {
        Set<String> codes = new HashSet<>();
        for (ParsingCases.Case one : ParsingCases.of(new SceneWriter(dialect, format))) {
            if (one.ruling() != ParsingCases.Ruling.UNCLEAR
                    && one.scene().arguments().size() == 1) {
                Report report = SceneSource.check(
                        new Upload(one.scene().files()),
                        one.scene().arguments().get(0),
                        new SceneOptions(dialect, false, false),
                        Limits.DEFAULT,
                        true,
                        Strictness.STRICT);
                assertThat(report.valid()).as(one.name()).isEqualTo(one.ruling() == ParsingCases.Ruling.VALID);
                report.errors().forEach(fault -> codes.add(fault.code()));
            }
        }
        assertThat(codes)
                .contains(
                        "map-open",
                        "map-split",
                        "map-character",
                        "map-not-last",
                        "no-map",
                        "no-player",
                        "multiple-players")
                .contains("unknown-element", "duplicate-element", "missing-element", "bad-color", "missing-path")
                .contains("bad-extension", "scene-unreadable", "texture-missing", "texture-unreadable");
        assertThat(codes.contains("bad-resolution")).isEqualTo(dialect == Dialect.CLASSIC);
    }
}
