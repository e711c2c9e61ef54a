package dev.yendor.games;

import dev.yendor.bus.Topic;
import dev.yendor.contracts.event.GameWon;
import dev.yendor.contracts.game.GameStep;
import dev.yendor.contracts.stage.Stage;
import dev.yendor.store.Outbox;
import dev.yendor.store.Transaction;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells Kafka, and the metrics, of each change to a game. A player's key may read these events, so none has a seed; the
 * gateway keeps a won game's stage from players.
 */
@Singleton
public final class GameEvents {
    /** The history has them all. */
    private static final int MOST_STEPS = 100;

    private final Outbox outbox;
    private final MeterRegistry meters;

    record Created(String game, List<String> tags, @Nullable String forkedFrom, int turn) {}

    /** {@code steps} are the last of the {@code taken} that led to {@code turn}. */
    record Commanded(String game, int turn, GameStatus status, int taken, List<GameStep> steps) {}

    record Lost(String game, int turn, Loss reason) {}

    public GameEvents(Outbox outbox, MeterRegistry meters) {
        this.outbox = outbox;
        this.meters = meters;
    }

    /** A series that starts at zero shows its first increase. */
    void expect(String game) {
        Stream.of("created", "commands", "won", "lost").forEach(name -> counter(name, game));
    }

    void created(Transaction transaction, StoredGame game) {
        GameSettings settings = game.settings();
        publish(
                transaction,
                "yendor.game.created",
                game,
                new Created(settings.game(), settings.tags(), settings.forkedFrom(), game.turn()));
        count(transaction, "created", game, 1);
    }

    void commanded(Transaction transaction, StoredGame game, List<GameStep> steps) {
        List<GameStep> last = steps.subList(Math.max(0, steps.size() - MOST_STEPS), steps.size());
        publish(
                transaction,
                "yendor.game.commanded",
                game,
                new Commanded(game.settings().game(), game.turn(), game.status(), steps.size(), last));
        count(transaction, "commands", game, steps.size());
    }

    void won(Transaction transaction, StoredGame game, int turn, @Nullable Stage stage) {
        publish(
                transaction,
                GameWon.TYPE,
                game,
                new GameWon(
                        game.settings().game(),
                        turn,
                        game.settings().optimal(),
                        stage,
                        game.settings().reference()));
        count(transaction, "won", game, 1);
    }

    void lost(Transaction transaction, StoredGame game, Loss reason) {
        publish(transaction, "yendor.game.lost", game, new Lost(game.settings().game(), game.turn(), reason));
        count(transaction, "lost", game, 1);
    }

    private void publish(Transaction transaction, String type, StoredGame game, Record data) {
        outbox.publish(transaction, Topic.GAME_EVENTS, type, game.owner(), game.id(), data);
    }

    private void count(Transaction transaction, String name, StoredGame game, int amount) {
        transaction.afterCommit(() -> counter(name, game.settings().game()).increment(amount));
    }

    private Counter counter(String name, String game) {
        return meters.counter("yendor.games." + name, "mode", game);
    }
}
