package dev.yendor.eval;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.game.GameType;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.eval.chat.ChatClient;
import dev.yendor.eval.chat.Prompt;
import dev.yendor.eval.record.RunFolder;
import dev.yendor.eval.record.Settings;
import dev.yendor.eval.report.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A run from wherever it stands to its report.
 *
 * @param parallel how many games are played at once
 */
public record Evaluation(
        Server server,
        RunFolder folder,
        ChatClient.Endpoint endpoint,
        Prompt prompt,
        int parallel,
        @Nullable Double maxCost) {
    /** What the entry says of itself. The server's address is left out, since a bundle is published. */
    private record Agent(
            String model,
            Map<String, Object> parameters,
            String prompt,
            int history,
            @Nullable Integer maxCalls,
            String yendor) {}

    private record Described(Agent agent) {}

    private record Unfinished(Entrant entrant, ChatClient client, Replies.EntryGame game) {}

    /** @throws FailedException if the run has to stop, with no game lost by it */
    public Summary run() throws IOException, InterruptedException {
        Settings settings = folder.run().settings();
        OwnContest own = settings.makesContest() ? OwnContest.findOrMake(server, folder) : null;
        List<Entrant> entrants = new ArrayList<>();
        for (String model : settings.model()) {
            entrants.add(own == null ? Entrant.of(model, server) : own.enter(model));
        }
        if (own == null) {
            folder.bindTo(entrants.get(0).entry().id());
        }
        if (entrants.get(0).isOpen()) {
            play(entrants, settings);
        }
        return new Results(folder, entrants).write(own);
    }

    private void play(List<Entrant> entrants, Settings settings) throws IOException, InterruptedException {
        List<Unfinished> left = new ArrayList<>();
        int all = 0;
        long calls = 0;
        for (Entrant entrant : entrants) {
            var agent = new Agent(
                    entrant.model(),
                    settings.param(),
                    settings.prompt(),
                    settings.history(),
                    settings.maxCalls(),
                    folder.run().yendor());
            entrant.server().put("/v1/contests/entry/agent", new Described(agent));
            var client = new ChatClient(endpoint, entrant.model(), settings.param());
            for (Replies.EntryGame game : entrant.games()) {
                all++;
                if (game.status().equals("new") || game.status().equals("playing")) {
                    left.add(new Unfinished(entrant, client, game));
                    calls += GamePlay.mostCalls(settings, game)
                            - folder.transcripts().count(entrant.model(), game.index());
                }
            }
        }
        // Models advance together, so a run that is stopped has them at the same games.
        left.sort(Comparator.comparingInt(unfinished -> unfinished.game.index()));
        System.err.printf(
                Locale.ROOT, "%,d games are left to play, which take at most %,d calls.%n", left.size(), calls);
        Map<String, Replies.Rules> rules =
                entrants.get(0).server().get("/v1/games", Replies.Catalog.class).items().stream()
                        .collect(Collectors.toMap(Replies.Rules::game, game -> game));
        try (var session = new Session(folder, prompt, maxCost, all, all - left.size())) {
            playSideBySide(session, left, rules);
        }
    }

    /** The first failure stops all, but each call in flight is waited for and recorded, since it will be paid for. */
    private void playSideBySide(Session session, List<Unfinished> games, Map<String, Replies.Rules> rules)
            throws InterruptedException {
        var failure = new AtomicReference<@Nullable Exception>();
        ExecutorService players = Executors.newFixedThreadPool(parallel);
        try {
            players.invokeAll(games.stream()
                    .map(game -> Executors.callable(() -> {
                        boolean isSound = false;
                        try {
                            playOne(session, game, requireNonNull(rules.get(game.game.game())));
                            isSound = true;
                        } catch (IOException | InterruptedException | RuntimeException e) {
                            failure.compareAndSet(null, e);
                        } finally {
                            if (!isSound) {
                                session.stop.countDown();
                            }
                        }
                    }))
                    .toList());
        } finally {
            players.shutdown();
        }
        if (session.isStopping()) {
            Exception first = failure.get();
            String why = first == null
                    ? "A game ran out of memory."
                    : requireNonNullElse(first.getMessage(), first.toString());
            throw new FailedException(
                    why + "\nThe run has stopped, and no game is lost by that. The same command goes on with it.");
        }
    }

    private static void playOne(Session session, Unfinished game, Replies.Rules rules)
            throws IOException, InterruptedException {
        if (session.isStopping()) {
            return;
        }
        Replies.EntryGame dealt;
        try {
            dealt = game.entrant
                    .server()
                    .put(game.entrant.entry().games() + "/" + game.game.index(), Replies.EntryGame.class);
        } catch (BadInputException refusal) {
            if (!refusal.faults().get(0).code().equals(GameType.NO_GAME)) {
                throw refusal;
            }
            session.gameEnded();
            return;
        }
        if (new GamePlay(session, game.entrant, game.client, dealt, rules).play()) {
            session.gameEnded();
        }
    }
}
