package dev.yendor.eval.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "COMMANDS: up, left",
                "COMMANDS: UP, LEFT.",
                "commands:up;left",
                "**COMMANDS:** up, left",
                "**COMMANDS: up, left**",
                "__Commands__: **up**, **left**",
                "### Commands: `up`, `left`",
                "`COMMANDS: up, left`",
                "COMMANDS: [\"up\", \"left\"]",
                "```\r\nCOMMANDS: up, left\r\n```\r\nGood luck!",
                "COMMANDS:\n```text\nup, left\n```\nThat should do it.",
                "**Commands:**\n1. up\n2. left\n\nThat is all.",
                "COMMANDS: down\nNo, wait.\nCOMMANDS: up, left",
                "<think>\nCOMMANDS: down\n</think>COMMANDS: up, left",
                "The template opened this block.\nCOMMANDS: down</think>\nCOMMANDS: up, left\nNOTES: go on"
            })
    void commandsAreTakenAsModelsWriteThem(String reply) {
        assertThat(Answer.read(reply).phrases()).containsExactly("up", "left");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "I would rather not.",
                "COMMANDS:",
                "<think>Perhaps\nCOMMANDS: up",
                "<think>COMMANDS: up</think>"
            })
    void whatIsOnlyThoughtOfIsNotPlayed(String reply) {
        assertThat(Answer.read(reply).phrases()).isEmpty();
    }

    @Test
    void notesRunToTheCommandsAndAreBounded() {
        assertThat(Answer.read("**NOTES:** Red is north.\nBlue is not.\nCOMMANDS: turn_left, >"))
                .isEqualTo(new Answer(List.of("turn_left", ">"), "Red is north.\nBlue is not."));
        assertThat(Answer.read("COMMANDS: up").notes()).isNull();
        assertThat(Answer.read("NOTES: " + "x".repeat(9000)).notes()).hasSize(Answer.LONGEST_NOTES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            up up left                         | up/up/left
            take x go 3                        | take x/go 3
            up turn left, combine x y, take x  | up/turn left/combine x y/take x
            take, x                            |
            up fly up                          |
            """)
    void theGameDecidesWhereASpacePartsCommands(String line, String expected) {
        Set<String> game = Set.of("up", "left", "turn left", "take x", "go 3", "combine x y");
        var words = new CommandWords(Answer.read("COMMANDS: " + line).phrases());
        List<Integer> refused;
        do {
            List<String> tried = words.commands();
            refused = IntStream.range(0, tried.size())
                    .filter(place -> !game.contains(tried.get(place)))
                    .boxed()
                    .toList();
        } while (!refused.isEmpty() && words.joinAfter(refused));

        assertThat(refused.isEmpty() ? String.join("/", words.commands()) : null)
                .isEqualTo(expected);
    }

    @Test
    void aPromptFromAFileIsNamedByItsTextAndFilledOnce() {
        Prompt prompt = Prompt.of("{{ view }} {{notes}}");

        assertThat(prompt.fill(Map.of("view", "$1\\", "notes", "{{view}}"))).isEqualTo("$1\\ {{view}}");
        assertThat(prompt.version())
                .startsWith("file-")
                .isNotEqualTo(Prompt.of("{{view}}").version());
        assertThatThrownBy(() -> Prompt.of("{{view}} {{seed}}")).hasMessageContaining("seed");
    }
}
