package dev.yendor.render.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.Fixtures;
import dev.yendor.render.art.Builtin;
import dev.yendor.render.cub.Grid;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.scene.SceneSource;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    @Property(tries = 300, seed = "7")
    void everyMapIsValidConnectedAndOfTheSizeAskedFor(
            @ForAll long seed,
            @ForAll @IntRange(min = 5, max = 40) int width,
            @ForAll @IntRange(min = 5, max = 40) int height,
            @ForAll Recipe.Style style) {
        SceneSource source = Fixtures.source(Generator.cub(new Recipe(seed, width, height, 3, style), Limits.DEFAULT));
        Grid grid = source.level().grid();
        Set<Integer> reached = new HashSet<>();
        var open = new ArrayDeque<>(List.of(
                grid.cell(source.level().start().x(), source.level().start().y())));
        while (!open.isEmpty()) {
            int cell = open.pop();
            if (grid.kind(cell).isFloor() && reached.add(cell)) {
                IntStream.range(0, 4).forEach(side -> open.add(grid.neighbour(cell, side)));
            }
        }

        assertThat(source.warnings()).isEmpty();
        assertThat(List.of(grid.width(), grid.height(), grid.things())).containsExactly(width, height, 3);
        assertThat(IntStream.range(0, grid.cells())
                        .filter(cell -> grid.kind(cell).isFloor()))
                .hasSize(reached.size());
    }

    /** Users keep seeds, and stored scenes name built-in textures, so neither may change. */
    @Test
    void seedsAndBuiltInTexturesGiveWhatTheyAlwaysHave() {
        assertThat(LongStream.range(0, 12)
                        .mapToObj(seed -> Generator.cub(new Recipe(seed), Limits.DEFAULT))
                        .toList()
                        .hashCode())
                .isEqualTo(-1755262338);
        assertThat(Stream.of("brick", "stone:7", "rock", "barrel", "tree:2")
                        .map(name -> Arrays.hashCode(
                                Builtin.named(name).orElseThrow().paint().pixels()))
                        .toList()
                        .hashCode())
                .isEqualTo(1600709941);
    }

    @Test
    void aSizePastTheLimitNamesItsField() {
        assertThat(Fixtures.refusal(() -> Generator.cub(new Recipe(1, 9, 2049, null, null), Limits.DEFAULT)))
                .containsExactly("height out-of-range");
    }
}
