package dev.yendor.cli.rogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.cli.player.PipedPlayer;
import dev.yendor.cli.player.Player;
import dev.yendor.rogue.amulet.Amulet;
import dev.yendor.rogue.quest.Quest;
import dev.yendor.rogue.walker.Walker;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalGamesTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @Test
    void theWalkerRedrawsAfterEveryLineEvenAnUnknownOne() throws IOException {
        WalkCommand.walk(Walker.parse("#p ", 10), typing("dance\nright\n"));

        assertThat(output.toString(UTF_8).split("\nHow do you want to move\\?\n", -1))
                .containsExactly("#p \n", "#p \n", "# p\n", "");
    }

    @Test
    void theAmuletGameStopsAtTheWinAndShowsABoardForEachMove() throws IOException {
        var amulet = new KeyGame<>(Amulet.fromSetup("0,0 2,0"), 0, at -> "", "");

        assertThat(amulet.play(typing("wd!dssss"))).isZero();
        assertThat(output.toString(UTF_8)
                        .lines()
                        .filter(line -> line.contains("@"))
                        .map(line -> line.substring(0, 3)))
                .containsExactly("@.\"", "@.\"", ".@\"", "..@");
    }

    @Test
    void inputThatEndsBeforeTheWinIsANo() throws IOException {
        assertThat(new KeyGame<>(Quest.generate(1, 3), 1, at -> "", "").play(typing("hjkl")))
                .isOne();
    }

    @Test
    void aPipedQuestionMarkPrintsAHintAndTakesNoTurn() throws IOException {
        assertThat(new KeyGame<>(Amulet.fromSetup("0,0 1,1"), 0, at -> "", "").play(typing("?s?d")))
                .isZero();
        assertThat(output.toString(UTF_8).lines().filter(line -> line.startsWith("Hint")))
                .containsExactly("Hint: down.", "Hint: right.");
    }

    private Player typing(String input) {
        return new PipedPlayer(new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintStream(output));
    }
}
