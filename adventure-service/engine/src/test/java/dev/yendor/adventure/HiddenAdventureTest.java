package dev.yendor.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.adventure.HiddenAdventure.Exploration;
import dev.yendor.adventure.generator.Wish;
import dev.yendor.adventure.generator.WorldGenerator;
import dev.yendor.adventure.world.Command;
import dev.yendor.adventure.world.World;
import dev.yendor.contracts.random.SplitMix64;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HiddenAdventureTest {
    private final HiddenAdventure game = hidden(Worlds.of("BZ/CY/X", 4, "YZW", "WXJ", "XZQ"));

    @Test
    void aRoomAndItsRecipesAreUnknownUntilItIsEntered() {
        assertThat(game.view(game.start()))
                .contains("| B Z       | ?         | ?         |")
                .contains("Recipes: none");

        var seen = game.describe(after("PB", "G1"));

        assertThat(seen.entered()).containsExactly(0, 1);
        assertThat(seen.rooms()).startsWith("Z", "CY", "");
        assertThat(seen.recipes()).containsExactly("YZW", "WXJ");
    }

    @Test
    void worldsThatDifferOnlyBehindClosedDoorsLookAndAnswerAlike() {
        HiddenAdventure other = hidden(Worlds.of("BZ/KL//J", 4, "KZC"));

        assertThat(other.view(other.start())).isEqualTo(game.view(game.start()));
        assertThat(other.describe(other.start())).isEqualTo(game.describe(game.start()));
        for (String probe : List.of("PY", "PK", "PJ", "DX", "CYZ", "CKZ", "G3", "G9")) {
            assertThat(other.play(other.start(), other.parse(probe)).refusal())
                    .isEqualTo(game.play(game.start(), game.parse(probe)).refusal());
        }
    }

    @Test
    void aStoredGameRemembersThatItIsHiddenAndWhereThePlayerHasBeen() {
        var restored = (HiddenAdventure) new AdventureType(1000).restore(game.setup());
        Exploration now = after("PB", "G1", "PC", "G2", "G1");

        assertThat(restored.view(restored.restore(game.save(now)))).isEqualTo(game.view(now));
        assertThat(new AdventureType(1000).restore(new Adventure(Worlds.of("J", 1)).setup()))
                .isInstanceOf(Adventure.class);
    }

    @Test
    void aRefusalShowsTheExpectedForms() {
        assertThatThrownBy(() -> game.parse("go to room 8")).hasMessageContaining("'go N' (GN)");
        assertThat(game.legalNow(game.start())).isEqualTo("Legal now: PB, PZ.");
    }

    @Property(tries = 40)
    void everyRecipeThatCanBeUsedHasBeenRead(@ForAll long seed) {
        HiddenAdventure dealt = hidden(generated(seed));
        var random = new SplitMix64(seed);
        Exploration now = dealt.start();
        List<String> win = dealt.solve(now).commands();
        for (int turn = 0; turn < 200; turn++) {
            for (Command legal : dealt.legalCommands(now)) {
                if (legal instanceof Command.Combine) {
                    String pair = legal.toString().substring(1);
                    assertThat(dealt.describe(now).recipes()).anyMatch(recipe -> recipe.startsWith(pair));
                }
            }
            List<Command> choices = turn < win.size() ? List.of(dealt.parse(win.get(turn))) : dealt.legalCommands(now);
            now = choices.isEmpty()
                    ? now
                    : dealt.play(now, random.pick(choices)).state();
        }
        assertThat(dealt.won(now)).isTrue();
    }

    @Test
    void everyBitOfTheSeedChangesTheWorld() {
        assertThat(IntStream.rangeClosed(0, 64)
                        .mapToObj(bit -> generated(bit == 64 ? 0 : 1L << bit).plan()))
                .doesNotHaveDuplicates();
    }

    private Exploration after(String... commands) {
        Exploration now = game.start();
        for (String command : commands) {
            now = game.play(now, game.parse(command)).state();
        }
        return now;
    }

    private static World generated(long seed) {
        return WorldGenerator.generate(seed, Wish.ofLength(12, 20)).world().check();
    }

    private static HiddenAdventure hidden(World world) {
        return new HiddenAdventure(new Adventure(world));
    }
}
