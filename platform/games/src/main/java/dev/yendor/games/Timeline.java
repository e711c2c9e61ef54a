package dev.yendor.games;

import dev.yendor.bus.Topic;
import dev.yendor.contracts.game.Game;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.game.Turn;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.runtime.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One stored game's turns. Any of them is its page's snapshot and fewer than a page of commands away. */
final class Timeline<S, C> {
    /** A stage shows at most the last so many turns, and fewer if its JSON would not leave room in an event. */
    private static final int STAGE_TURNS = 1000;

    private static final int STAGE_BYTES = Topic.MAX_RECORD_BYTES - 8192;

    private final Game<S, C> game;
    private final StoredGame stored;
    private final IntFunction<JournalPage> fullPages;

    /** @param fullPages reads a page before the open one, by its number */
    Timeline(Game<S, C> game, StoredGame stored, IntFunction<JournalPage> fullPages) {
        this.game = game;
        this.stored = stored;
        this.fullPages = fullPages;
    }

    Game<S, C> game() {
        return game;
    }

    StoredGame stored() {
        return stored;
    }

    /** The game as it is now, or as it was at a past turn. */
    StoredGame at(@Nullable Integer turn) {
        return turn == null || turn == stored.turn() ? stored : rewind(turn);
    }

    /** The row as play left it at a turn, before any resignation. */
    StoredGame rewind(int turn) {
        if (turn < 0 || turn > stored.turn()) {
            throw new BadInputException(
                    Fault.in("turn", "no-such-turn", "This game has the turns 0 to " + stored.turn() + "."));
        }
        S state = stateAt(turn);
        return stored.at(turn, stored.wonAt(), game.lost(state), game.save(state), pageUpTo(turn));
    }

    /** Up to {@code count} steps after a turn. */
    List<PastStep> history(int after, int count) {
        int from = Math.min(after, stored.turn());
        S state = stateAt(from);
        List<PastStep> steps = new ArrayList<>();
        for (C command : commands(from, Math.min(stored.turn(), from + count))) {
            Turn<S> turn = game.play(state, command);
            steps.add(new PastStep(from + steps.size() + 1, command.toString(), turn.applied(), turn.refusal()));
            state = turn.state();
        }
        return steps;
    }

    Stage stage() {
        return stage(stored.turn());
    }

    /** The game in first person, up to a turn. */
    Stage stage(int until) {
        for (int turns = STAGE_TURNS; ; turns /= 2) {
            int from = Math.max(0, until - turns);
            Stage stage = game.stage(stateAt(from), commands(from, until)).after(from);
            if (turns == 0 || Json.bytes(stage).length <= STAGE_BYTES) {
                return stage;
            }
        }
    }

    /** The first refusal also names the commands that are legal now. */
    List<C> parse(List<String> texts) {
        try {
            return game.parseAll(texts);
        } catch (BadInputException malformed) {
            List<Fault> faults = new ArrayList<>(malformed.faults());
            Fault first = faults.get(0);
            String legal =
                    stored.takesCommands(game) ? game.legalNow(game.restore(stored.state())) : "The game is over.";
            faults.set(0, new Fault(first.code(), first.message() + ". " + legal, null, null, first.field()));
            throw new BadInputException(faults);
        }
    }

    /** Plays commands, stores nothing, and drops those that come after the game's end. */
    Played play(List<C> commands) {
        S state = game.restore(stored.state());
        int turn = stored.turn();
        Integer wonAt = stored.wonAt();
        JournalPage page = stored.openPage();
        List<GameStep> steps = new ArrayList<>();
        Map<Integer, JournalPage> filled = new HashMap<>();
        for (C command : commands) {
            Turn<S> result = game.play(state, command);
            steps.add(GameStep.of(command, result));
            state = result.state();
            page = page.plus(command);
            turn++;
            if (turn % JournalPage.TURNS == 0) {
                filled.put(turn / JournalPage.TURNS - 1, page);
                page = JournalPage.startingAt(game.save(state));
            }
            if (wonAt == null && game.won(state)) {
                wonAt = turn;
            }
            if (stored.settings().isLastTurn(turn) || game.lost(state) || wonAt != null && game.endsWhenWon()) {
                break;
            }
        }
        StoredGame after = stored.at(turn, wonAt, game.lost(state), game.save(state), page);
        Stage replay =
                wonAt != null && stored.wonAt() == null && stored.settings().replay()
                        ? new Timeline<>(game, after, number -> filled.computeIfAbsent(number, fullPages::apply))
                                .stage(wonAt)
                        : null;
        filled.keySet().removeIf(number -> number < stored.turn() / JournalPage.TURNS);
        return new Played(after, steps, filled, replay);
    }

    /**
     * @param pages those that have been filled, by number
     * @param replay present if these commands won a game that asked for one
     */
    record Played(
            StoredGame after,
            List<GameStep> steps,
            Map<Integer, JournalPage> pages,
            @Nullable Stage replay) {}

    private S stateAt(int turn) {
        JournalPage page = pageUpTo(turn);
        S state = game.restore(page.snapshot());
        for (String command : page.words()) {
            state = game.play(state, game.parse(command)).state();
        }
        return state;
    }

    private List<C> commands(int from, int until) {
        return IntStream.rangeClosed(from / JournalPage.TURNS, until / JournalPage.TURNS)
                .mapToObj(this::page)
                .flatMap(page -> page.words().stream())
                .skip(from % JournalPage.TURNS)
                .limit(until - from)
                .map(game::parse)
                .toList();
    }

    private JournalPage pageUpTo(int turn) {
        return page(turn / JournalPage.TURNS).first(turn % JournalPage.TURNS);
    }

    private JournalPage page(int number) {
        return number == stored.turn() / JournalPage.TURNS ? stored.openPage() : fullPages.apply(number);
    }
}
