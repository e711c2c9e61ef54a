package dev.yendor.cli.job;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error: redrawn in place on a terminal, and a line now and then in a log. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 79;
    private static final boolean TERMINAL = System.console() != null;

    private final ProgressBar bar;

    Progress(String task, long total, long done) {
        this(new ProgressBarBuilder(), task, total, done);
    }

    static Progress ofBytes(String task, long total, long done) {
        boolean isLarge = total >= 10 << 20;
        return new Progress(
                new ProgressBarBuilder().setUnit(isLarge ? " MiB" : " KiB", isLarge ? 1 << 20 : 1 << 10),
                task,
                total,
                done);
    }

    private Progress(ProgressBarBuilder builder, String task, long total, long done) {
        bar = builder.setTaskName(task)
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(TERMINAL ? 100 : 5000)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> System.err.print(TERMINAL ? "\r" + line : line + "\n"), WIDTH))
                .build();
    }

    void show(long done) {
        bar.stepTo(done);
    }

    /** Names the reason for a wait in the bar, and gives it in full once. */
    void explain(JobState.@Nullable Waiting waiting) {
        String code = waiting == null ? "" : waiting.code();
        if (!code.equals(bar.getExtraMessage())) {
            bar.setExtraMessage(code);
            if (waiting != null) {
                System.err.println((TERMINAL ? "\n" : "") + "Waiting: " + waiting.detail());
            }
        }
    }

    @Override
    public void close() {
        bar.close();
        if (TERMINAL) {
            System.err.println();
        }
    }
}
