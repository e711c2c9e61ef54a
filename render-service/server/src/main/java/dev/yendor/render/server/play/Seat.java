package dev.yendor.render.server.play;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import io.smallrye.mutiny.TimeoutException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One connection. Its work runs on one pooled thread at a time, and on none while there is nothing to do. */
final class Seat {
    private static final Logger LOG = Logger.getLogger(Seat.class);
    private static final int MOST_MISTAKES = 16;

    private final Line line;
    private final Inbox inbox;
    private final Executor threads;
    private final Callable<Table> opener;
    private final Queue<Messages.Refusal> mistakes = new ArrayDeque<>();
    private @Nullable Table table;
    private boolean working;
    private boolean left;
    private volatile long lastHeard = System.nanoTime();

    Seat(Line line, Inbox inbox, Executor threads, Callable<Table> opener) {
        this.line = line;
        this.inbox = inbox;
        this.threads = threads;
        this.opener = opener;
    }

    /** A message that cannot be read is answered with an error, and the game goes on. */
    synchronized void receive(Supplier<Move> message) {
        lastHeard = System.nanoTime();
        try {
            inbox.add(message.get());
        } catch (BadInputException | ProblemException mistake) {
            if (mistakes.size() < MOST_MISTAKES) {
                mistakes.add(refusalFor(mistake));
            }
        }
        wake();
    }

    synchronized void leave() {
        left = true;
        wake();
    }

    boolean isIdleFor(Duration time) {
        return System.nanoTime() - lastHeard > time.toNanos();
    }

    void dismiss(Messages.Refusal why) {
        line.hangUp(why);
        leave();
    }

    synchronized void wake() {
        if (!working) {
            working = true;
            threads.execute(this::work);
        }
    }

    private void work() {
        while (hasWork()) {
            try {
                serve();
            } catch (Exception failure) {
                if (!line.isClosed()) {
                    line.hangUp(refusalFor(failure));
                }
                leave();
            }
        }
    }

    private synchronized boolean hasWork() {
        if (left && table != null) {
            table.close();
            table = null;
        }
        working = !left && (table == null || !mistakes.isEmpty() || !inbox.isEmpty());
        return working;
    }

    private void serve() throws Exception {
        if (table == null) {
            table = opener.call();
            table.greet();
            return;
        }
        Messages.Refusal mistake = nextMistake();
        if (mistake != null) {
            line.send(mistake);
        } else {
            table.play(inbox.take());
        }
    }

    private synchronized Messages.@Nullable Refusal nextMistake() {
        return mistakes.poll();
    }

    static Messages.Refusal refusalFor(Exception failure) {
        if (failure instanceof BadInputException refusal) {
            return Messages.Refusal.of(refusal);
        }
        if (failure instanceof ProblemException problem) {
            return Messages.Refusal.of(problem.problem());
        }
        if (failure instanceof TimeoutException) {
            return Messages.Refusal.of(Problem.of(408, "not-reading", "The client stopped reading its frames."));
        }
        LOG.warn("Live play failed", failure);
        return Messages.Refusal.of(
                Problem.of(503, "unavailable", "The game cannot go on; the service's log has the cause."));
    }
}
