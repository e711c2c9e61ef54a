package dev.yendor.adventure.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.adventure.Adventure;
import dev.yendor.adventure.world.ArgumentForm;
import dev.yendor.adventure.world.Items;
import dev.yendor.adventure.world.World;
import dev.yendor.adventure.world.WorldPlan;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldGeneratorTest {
    @Property(seed = "3", tries = 60)
    void everyLengthFromFifteenToThirtyCanBeAskedForExactly(
            @ForAll long seed, @ForAll @IntRange(min = 15, max = 30) int length) {
        GeneratedWorld made = WorldGenerator.generate(seed, Wish.ofLength(length, length));
        var adventure = new Adventure(made.world().check());

        assertThat(made.optimal()).isEqualTo(length);
        assertThat(adventure
                        .judge(adventure.solve(adventure.start()).commands())
                        .wonAtTurn())
                .isEqualTo(length);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "0,2", "1,2", "3,3", "5,4", "8,26"})
    void depthAndCapacityAreAsWished(int depth, int capacity) {
        World world = WorldGenerator.generate(depth, new Wish(null, null, null, depth, capacity, 0, 1))
                .world()
                .check();

        assertThat(world.capacity()).isEqualTo(capacity);
        assertThat(Items.each(Items.KEYS).map(key -> depthOf(key, world)).max()).hasValue(depth);
    }

    @Test
    void decoysAreItemsAndRecipesThatTheWinDoesNotUse() {
        WorldPlan plan = WorldGenerator.generate(4, new Wish(null, 2, 2, 0, null, 6, null))
                .world();

        assertThat(String.join("", plan.rooms())).hasSize(1 + 3);
        assertThat(plan.recipes()).hasSize(3);
    }

    @Test
    void versionOneNeverChanges() {
        List<GeneratedWorld> worlds = IntStream.range(0, 100)
                .mapToObj(seed -> WorldGenerator.generate(seed, Wish.ofLength(15, 30)))
                .toList();

        assertThat(worlds.stream()
                        .map(made ->
                                String.join(",", ArgumentForm.of(made.world().check())))
                        .toList()
                        .hashCode())
                .isEqualTo(357886112);
    }

    @Test
    void aWishThatCannotBeMetIsRefused() {
        assertThatThrownBy(() -> WorldGenerator.generate(1, Wish.ofLength(3, 3)))
                .hasMessageContaining("no world was found");
        assertThatThrownBy(() -> WorldGenerator.generate(1, Wish.ofLength(20, 10)))
                .hasMessage("maxLength: must be at least 20, not 10");
    }

    private static int depthOf(int item, World world) {
        return world.recipes().stream()
                .filter(recipe -> recipe.product() == item)
                .mapToInt(recipe -> 1 + Math.max(depthOf(recipe.first(), world), depthOf(recipe.second(), world)))
                .max()
                .orElse(0);
    }
}
