package dev.yendor.eval;

import dev.yendor.command.FailedException;
import dev.yendor.eval.chat.Prompt;
import dev.yendor.eval.record.Call;
import dev.yendor.eval.record.RunFolder;
import dev.yendor.eval.record.Settings;
import dev.yendor.eval.record.Spent;
import dev.yendor.eval.record.Transcripts;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** What the games of one sitting share: the record, the bound on cost, the progress bar, and the signal to stop. */
final class Session implements AutoCloseable {
    private static final int BAR_WIDTH = 110;
    private static final boolean TERMINAL = System.console() != null;

    final Settings settings;
    final Prompt prompt;
    final Transcripts transcripts;
    final CountDownLatch stop = new CountDownLatch(1);

    private final @Nullable Double maxCost;
    private final ProgressBar bar;
    private final AtomicReference<String> lastWait = new AtomicReference<>("");

    Session(RunFolder folder, Prompt prompt, @Nullable Double maxCost, int games, int done) {
        settings = folder.run().settings();
        transcripts = folder.transcripts();
        this.prompt = prompt;
        this.maxCost = maxCost;
        bar = new ProgressBarBuilder()
                .setTaskName("Games")
                .setInitialMax(games)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(TERMINAL ? 200 : 5000)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> System.err.print(TERMINAL ? "\r" + line : line + "\n"), BAR_WIDTH))
                .build();
        showSpending();
    }

    /** @throws FailedException if the run has cost all that it may */
    void requireBudget() {
        double cost = transcripts.spent().cost();
        if (maxCost != null && cost >= maxCost) {
            throw new FailedException(String.format(
                    Locale.ROOT, "The run has cost %.4f, which reaches --max-cost. Raise that to go on.", cost));
        }
    }

    void record(Call call, boolean isCounted) throws IOException {
        transcripts.add(call);
        showSpending();
        if (!isCounted && !settings.price().isEmpty()) {
            throw new FailedException("The server of " + call.model()
                    + " does not count tokens, so --price and --max-cost cannot hold. Begin a run without them.");
        }
    }

    boolean isStopping() {
        return stop.getCount() == 0;
    }

    void gameEnded() {
        bar.step();
    }

    void waitingOut(String fault) {
        if (!lastWait.getAndSet(fault).equals(fault)) {
            System.err.println((TERMINAL ? "\n" : "") + "Waiting: " + fault);
        }
    }

    private void showSpending() {
        Spent spent = transcripts.spent();
        bar.setExtraMessage(String.format(
                        Locale.ROOT,
                        "%,d calls, %,d + %,d tokens",
                        spent.calls(),
                        spent.inputTokens(),
                        spent.outputTokens())
                + (settings.price().isEmpty() ? "" : String.format(Locale.ROOT, ", cost %.4f", spent.cost())));
    }

    @Override
    public void close() {
        bar.close();
        if (TERMINAL) {
            System.err.println();
        }
    }
}
