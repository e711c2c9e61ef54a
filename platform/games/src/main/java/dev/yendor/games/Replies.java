package dev.yendor.games;

import dev.yendor.contracts.game.GameStep;
import dev.yendor.store.Idempotency;
import dev.yendor.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Commits a change to a game together with a {@link Receipt}, and makes the first reply again when its key comes again. */
final class Replies {
    private final Idempotency idempotency;
    private final GameCache games;
    private final GameLimits limits;

    Replies(Idempotency idempotency, GameCache games, GameLimits limits) {
        this.idempotency = idempotency;
        this.games = games;
        this.limits = limits;
    }

    /** The first reply to the requester's key, if there was one. */
    Optional<GameReply> earlier(Requester requester) {
        return idempotency.earlier(requester.key(), Receipt.class).map(receipt -> replay(requester, receipt));
    }

    /** Makes the change and returns its reply, unless another request with the same key got there first. */
    GameReply commit(Requester requester, GameReply reply, Consumer<Transaction> change) {
        var made = new AtomicBoolean();
        Receipt receipt = idempotency.write(requester.key(), reply.id(), Receipt.class, transaction -> {
            change.accept(transaction);
            made.set(true);
            return Receipt.of(reply);
        });
        return made.get() ? reply : replay(requester, receipt);
    }

    void forget(Transaction transaction, StoredGame game) {
        idempotency.forget(transaction, game.owner(), game.id());
    }

    private GameReply replay(Requester requester, Receipt receipt) {
        Timeline<?, ?> timeline = games.timeline(requester.owner(), receipt.id());
        Integer taken = receipt.steps();
        List<GameStep> steps = taken == null
                ? null
                : timeline.history(receipt.turn() - taken, taken).stream()
                        .map(step -> new GameStep(step.command(), step.applied(), step.reason()))
                        .toList();
        return GameReply.of(timeline.game(), timeline.at(receipt.turn()).asIn(receipt), steps, limits);
    }
}
