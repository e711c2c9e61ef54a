package dev.yendor.eval;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.game.ModelUsage;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.eval.chat.Answer;
import dev.yendor.eval.chat.ChatClient;
import dev.yendor.eval.chat.CommandWords;
import dev.yendor.eval.record.Call;
import dev.yendor.eval.record.Price;
import dev.yendor.eval.record.Settings;
import dev.yendor.eval.record.Spent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One model's play of one game. All that it goes by is the stored game and the transcript, so it takes up a game that was
 * stopped just as it goes on with one that was not.
 */
final class GamePlay {
    /** A note may have 16 KiB, and a character takes at most three bytes. */
    private static final int NOTE_CHARACTERS = 5400;

    private static final int MOST_HISTORY = 1000;
    private static final Pattern REFUSED_PLACE = Pattern.compile("commands\\[(\\d+)]");

    private final Session session;
    private final Entrant entrant;
    private final ChatClient client;
    private final Replies.EntryGame dealt;
    private final Replies.Rules rules;
    private final String url;

    /** The latest calls, all of which were made at one turn. */
    private final List<Call> atThisTurn = new ArrayList<>();

    private record Commands(
            List<String> commands,
            int expectedTurn,
            @Nullable String note,
            @Nullable ModelUsage usage) {}

    GamePlay(Session session, Entrant entrant, ChatClient client, Replies.EntryGame dealt, Replies.Rules rules) {
        this.session = session;
        this.entrant = entrant;
        this.client = client;
        this.dealt = dealt;
        this.rules = rules;
        url = requireNonNull(dealt.url());
    }

    static int mostCalls(Settings settings, Replies.EntryGame game) {
        return requireNonNullElse(settings.maxCalls(), game.maxTurns());
    }

    /** Returns whether the game has ended, and was not just left because the run is stopping. */
    boolean play() throws IOException, InterruptedException {
        session.transcripts.of(entrant.model(), dealt.index()).forEach(this::remember);
        while (!session.isStopping()) {
            Replies.StoredGame game = entrant.server().get(url, Replies.StoredGame.class);
            if (!game.status().equals("playing")) {
                return true;
            }
            Call last = atThisTurn.isEmpty() ? null : atThisTurn.get(atThisTurn.size() - 1);
            String refusal = null;
            if (last != null && last.turn() == game.turn()) {
                refusal = send(last);
                if (refusal == null) {
                    continue;
                }
            }
            if (last != null && last.call() >= mostCalls(session.settings, dealt)) {
                entrant.server().post(url + "/resign", Replies.StoredGame.class);
                return true;
            }
            ask(game, last, refusal);
        }
        return false;
    }

    private void remember(Call call) {
        atThisTurn.removeIf(earlier -> earlier.turn() != call.turn());
        atThisTurn.add(call);
    }

    private void ask(Replies.StoredGame game, @Nullable Call last, @Nullable String refusal)
            throws IOException, InterruptedException {
        session.requireBudget();
        int number = last == null ? 1 : last.call() + 1;
        String notes = last == null ? "" : last.notes();
        String prompt = prompt(game, last, refusal);
        String picture = rules.firstPerson() ? Entrant.picturePath(url, game.turn()) : null;

        long start = System.nanoTime();
        ChatClient.Reply reply = client.ask(
                prompt, picture == null ? null : entrant.picture(picture), session.stop, session::waitingOut);
        Answer answer = Answer.read(reply.text());
        int input = requireNonNullElse(reply.inputTokens(), 0);
        int output = requireNonNullElse(reply.outputTokens(), 0);
        Price price = session.settings.priceOf(entrant.model());
        var call = new Call(
                entrant.model(),
                dealt.index(),
                dealt.game(),
                number,
                game.turn(),
                game.viewAndCaption(),
                picture,
                refusal,
                prompt,
                reply.reasoning(),
                reply.text(),
                reply.isCutOff(),
                answer.phrases(),
                requireNonNullElse(answer.notes(), notes),
                input,
                output,
                price == null ? null : price.of(input, output),
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) / 1000.0);
        session.record(call, reply.inputTokens() != null && reply.outputTokens() != null);
        remember(call);
    }

    private String prompt(Replies.StoredGame game, @Nullable Call last, @Nullable String refusal) throws IOException {
        // The last reply's commands are shown whole, and those before them as far as the history reaches.
        int since = last == null ? game.turn() : last.turn();
        int from = Math.max(0, Math.max(since - session.settings.history(), game.turn() - MOST_HISTORY));
        List<Replies.Step> steps = from == game.turn()
                ? List.of()
                : entrant.server()
                        .get(url + "/history?limit=" + MOST_HISTORY + "&cursor=" + from, Replies.History.class)
                        .items();
        return session.prompt.fill(Map.of(
                "game", dealt.game(),
                "rules", rules.rules().strip(),
                "notes", last == null || last.notes().isEmpty() ? "none" : last.notes(),
                "history", inWords(steps.stream().filter(step -> step.turn() <= since)),
                "result",
                        refusal != null
                                ? "Nothing. " + refusal
                                : inWords(steps.stream().filter(step -> step.turn() > since)),
                "turnsLeft", String.valueOf(dealt.maxTurns() - game.turn()),
                "callsLeft", String.valueOf(mostCalls(session.settings, dealt) - (last == null ? 0 : last.call())),
                "view", game.view(),
                "caption", requireNonNullElse(game.caption(), ""),
                "legal", String.join(", ", game.legalCommands())));
    }

    private static String inWords(Stream<Replies.Step> steps) {
        String words = steps.map(step ->
                        step.command() + (step.reason() == null ? "" : " (changed nothing: " + step.reason() + ")"))
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "none" : words;
    }

    /** Plays a call's commands. Returns null, or else why none was played. */
    private @Nullable String send(Call call) throws IOException {
        if (call.commands().isEmpty()) {
            return call.cutOff()
                    ? "Your reply was cut off before its COMMANDS: line, so be briefer."
                    : "Your reply had no line that begins COMMANDS: and has a command.";
        }
        var words = new CommandWords(call.commands());
        String note = call.reply().substring(Math.max(0, call.reply().length() - NOTE_CHARACTERS));
        // The calls that played nothing are paid for by the one that does.
        Spent spent = atThisTurn.stream().map(Spent::on).reduce(Spent.NOTHING, Spent::plus);
        var usage =
                new ModelUsage(spent.inputTokens(), spent.outputTokens(), call.cost() == null ? null : spent.cost());
        boolean withNote = true;
        while (true) {
            try {
                var request =
                        new Commands(words.commands(), call.turn(), withNote ? note : null, withNote ? usage : null);
                entrant.server().post(url + "/commands", request, Replies.StoredGame.class);
                return null;
            } catch (BadInputException refused) {
                Fault first = refused.faults().get(0);
                if (first.code().equals("too-many-notes") && withNote) {
                    withNote = false;
                } else if (!first.code().equals("bad-command") && !first.code().equals("too-many-commands")) {
                    throw refused;
                } else if (!words.joinAfter(placesOf(refused))) {
                    return first.message();
                }
            }
        }
    }

    private static List<Integer> placesOf(BadInputException refusal) {
        return refusal.faults().stream()
                .map(fault -> REFUSED_PLACE.matcher(requireNonNullElse(fault.field(), "")))
                .filter(Matcher::matches)
                .map(place -> Integer.valueOf(place.group(1)))
                .toList();
    }
}
