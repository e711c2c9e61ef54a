package dev.yendor.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contest.lineup.EntryNames;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LineupTest {
    /** The expected values are from Python's hashlib and hmac. */
    @Test
    void aSeedIsTheStartOfTheHmacOfItsIndex() {
        var secret = new Secret("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");

        assertThat(secret.commitment()).isEqualTo("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
        assertThat(secret.seedOf(0, 0)).isEqualTo(4218490838880894949L);
        assertThat(secret.seedOf(12, 0)).isEqualTo(-1925502249737666932L);
        assertThat(secret.toString()).doesNotContain(secret.hex());
    }

    @Test
    void gamesAreNumberedThroughOneSetAfterAnother() {
        var lineup = new Lineup(List.of(set("b", 2, 5), set("a", 1, 6), set("b", 3, 7)));

        assertThat(List.of(0, 1, 2, 3, 5))
                .map(index -> lineup.setOf(index).maxTurns())
                .containsExactly(5, 5, 6, 7, 7);
        assertThat(List.of(-1, 0, 5, 6)).map(lineup::has).containsExactly(false, true, true, false);
        assertThat(lineup.countsByKind()).containsExactly(Map.entry("b", 5), Map.entry("a", 1));
    }

    @Test
    void aNumberOutOfRangeIsRefusedByItsPlace() {
        assertThatThrownBy(() -> new Lineup(List.of())).hasMessageContaining("the number of sets");
        assertThatThrownBy(() -> new Lineup(List.of(set("a", 1, 1), set("a", 0, 1))))
                .hasMessageStartingWith("games[1].count");
        assertThatThrownBy(() -> new Lineup(List.of(set("a", 1, 100_001)))).hasMessageStartingWith("games[0].maxTurns");
        assertThatThrownBy(() -> new Lineup(List.of(set("a", 100_000, 1), set("a", 1, 1))))
                .hasMessageContaining("the sum of the counts");
    }

    private static GameSet set(String game, int count, int maxTurns) {
        return new GameSet(game, "{}", count, maxTurns);
    }

    @Test
    void namesThatReadAlikeAreOneName() {
        for (String twin : List.of("ANN  Bot", "ann\u00a0bot", "ann bot\u200b", "\uff41nn bot")) {
            assertThat(EntryNames.findAlike(twin, List.of("bob", "Ann Bot"))).contains("Ann Bot");
        }
        assertThat(EntryNames.findAlike("ann bot 2", List.of("Ann Bot"))).isEmpty();
        assertThat(List.of("Oracle", "(random)")).allMatch(EntryNames::isReserved);
        assertThat(EntryNames.isReserved("noisy oracle")).isFalse();
    }
}
