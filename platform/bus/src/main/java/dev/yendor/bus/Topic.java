package dev.yendor.bus;

/** The project's Kafka topics. Their names start with {@code yendor.kafka.prefix}. */
public enum Topic {
    GAME_EVENTS("game.events", true),
    JOB_EVENTS("job.events", true),
    RENDER_REQUESTS("render.requests", false),
    RENDER_RESULTS("render.results", false),
    DEAD_LETTERS("dead-letters", true);

    /** The most that a record's value may hold. */
    public static final int MAX_RECORD_BYTES = 256 * 1024;

    private final String suffix;
    private final boolean precious;

    Topic(String suffix, boolean precious) {
        this.suffix = suffix;
        this.precious = precious;
    }

    public String suffix() {
        return suffix;
    }

    /** Whether a lost record is lost for good. The coordinator sends render work again when no result comes. */
    boolean isPrecious() {
        return precious;
    }
}
