package dev.yendor.contest;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contest.bundle.BundleDigest;
import dev.yendor.contest.bundle.Claim;
import dev.yendor.contest.bundle.Verifier;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.score.Scoreboard;
import dev.yendor.contest.score.Tally;
import dev.yendor.contracts.hash.Hashes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
    private final Secret secret = new Secret("0".repeat(64));
    private final Lineup lineup = new Lineup(List.of(new GameSet("x", "{}", 2, 9)));
    private final List<Long> tried = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aGameThatASeedDoesNotGiveIsTriedWithAsManyAsTheContestAllowed(int seedsPerGame) {
        var board = new Scoreboard(lineup, false);
        Stream.of(Scoreboard.ORACLE, Scoreboard.RANDOM)
                .forEach(player -> board.add(player, "x", new Tally(2, 0, 0, 0, 0, 0)));
        String digest = new BundleDigest("id", "cup", secret.commitment(), lineup, Map.of()).finish();
        var claim = new Claim(
                "id",
                "cup",
                null,
                secret.commitment(),
                secret.hex(),
                2,
                seedsPerGame,
                lineup,
                board.rank(Map.of()),
                digest);

        new Verifier(claim, (set, seed) -> {
                    tried.add(seed);
                    return Optional.empty();
                })
                .finish();

        List<String> messages = seedsPerGame == 1 ? List.of("0", "1") : List.of("0", "0.1", "0.2", "1", "1.1", "1.2");
        assertThat(tried)
                .isEqualTo(messages.stream()
                        .map(message -> ByteBuffer.wrap(Hashes.hmac(new byte[32], message.getBytes(US_ASCII)))
                                .getLong())
                        .toList());
    }
}
