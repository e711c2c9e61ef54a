package dev.yendor.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.contest.bundle.BundleDigest;
import dev.yendor.contest.bundle.MismatchException;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contracts.input.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * {@code contest.jsonl} is an export of release 0.1.0, which every later release must verify. Its first set is of amulet
 * games, and the first of its played games is a win that takes two directions.
 */
class BundleFileTest {
    private final String original = read();
    private final List<ObjectNode> lines =
            new ArrayList<>(original.lines().map(BundleFileTest::parse).toList());
    private final ObjectNode header = lines.get(0);
    private final ObjectNode win = lines.get(1);
    private final ArrayNode commands = win.withArray("commands");

    @Test
    void aBundleVerifiesHoweverItWasSaved() throws IOException {
        int games = lines.size() - 1;

        assertThat(verify(original.getBytes(UTF_8)).games()).isEqualTo(games);
        assertThat(verify(("\uFEFF" + original.replace("\n", "\r\n\r\n")).getBytes(StandardCharsets.UTF_16LE))
                        .games())
                .isEqualTo(games);
        Collections.reverse(lines.subList(1, lines.size()));
        assertThat(verify(edited()).games()).isEqualTo(games);
    }

    @Test
    void aWinWithoutItsLastCommandIsNoWin() {
        commands.remove(commands.size() - 1);
        assertMismatch("line 2: game 0 of", "won is given as true");
    }

    @Test
    void aChangedCommandShowsEvenIfTheScoreStays() {
        commands.add(commands.remove(0));
        assertMismatch("line 2", "other commands than its sha256");
    }

    @Test
    void soItDoesWithItsHashMadeAgain() {
        commands.add(commands.remove(0));
        win.put(
                "sha256",
                BundleDigest.ofGame(
                        win.path("entry").asText(),
                        0,
                        commands.valueStream().map(JsonNode::asText).toList()));
        assertMismatch("the digest");
    }

    @Test
    void commandsThatNoServerWouldTakeAreNamed() {
        commands.add("up");
        assertMismatch("after its end");
        commands.set(0, "fly");
        assertMismatch("'fly' is not a command");
    }

    @Test
    void anotherSecretDoesNotFitTheCommitmentAndWithItsOwnGivesOtherGames() {
        header.put("secret", "0".repeat(64));
        assertMismatch("the secret does not hash to the commitment");
        header.put("commitment", new Secret("0".repeat(64)).commitment());
        assertMismatch("line 2");
    }

    @Test
    void aChangedFigureIsNamed() {
        header.withObject("/leaderboard/baselines/1").put("score", 0.9);
        assertMismatch("the random baseline's score is given as 0.9");
        header.withObject("/leaderboard/items/1").put("rank", 1);
        assertMismatch("the rank of");
        header.withObject("/leaderboard/items/1").put("score", 0.99);
        assertMismatch("the score of", "given as 0.99");
        win.put("score", 0.5);
        assertMismatch("line 2", "the score is given as 0.5");
    }

    @Test
    void aMissingGameShowsEvenIfItWasLost() {
        lines.remove(lines.stream()
                .skip(1)
                .filter(game -> !game.path("won").asBoolean())
                .findFirst()
                .orElseThrow());
        assertMismatch("is missing");
    }

    @Test
    void aRepeatedOrAddedGameIsNamed() {
        ObjectNode extra = win.deepCopy();
        lines.add(extra);
        assertMismatch("is repeated");
        extra.put("index", 999);
        assertMismatch("was added");
        extra.put("index", 0).put("entry", "nobody");
        assertMismatch("no such entry");
    }

    @Test
    void aRenamedEntryOrAFalseSuiteIsRefused() {
        header.withObject("/leaderboard/items/0").put("name", "someone else");
        assertMismatch("the digest");
        header.put("suite", "text-1");
        assertMismatch("not those of the suite text-1");
    }

    @Test
    void damageIsPlaced() {
        assertThatThrownBy(() ->
                        verify(original.substring(0, original.length() - 20).getBytes(UTF_8)))
                .hasMessageContaining("line " + lines.size() + " is not a played game");
        win.remove("index");
        assertMismatch("line 2", "index is missing");
        header.remove("secret");
        assertMismatch("line 1: secret is missing");
    }

    @Test
    void anotherKindOfFileIsBadInput() {
        for (String text : List.of("", "rank,name\n", "{\"items\": []}", "[1]")) {
            assertThatThrownBy(() -> verify(text.getBytes(UTF_8)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("not a bundle");
        }
    }

    private void assertMismatch(String... words) {
        assertThatThrownBy(() -> verify(edited()))
                .isInstanceOf(MismatchException.class)
                .hasMessageContainingAll(words);
    }

    private byte[] edited() {
        return lines.stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    private static BundleFile.Verified verify(byte[] bundle) throws IOException {
        return BundleFile.verify(new ByteArrayInputStream(bundle));
    }

    private static ObjectNode parse(String line) {
        try {
            return Gateway.JSON.readValue(line, ObjectNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read() {
        try (InputStream in = BundleFileTest.class.getResourceAsStream("/contest.jsonl")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
