package dev.yendor.bus;

/** The project's Kafka topics. Their names start with {@code yendor.kafka.prefix}. The outbox stores a constant's name. */
public enum Topic {
    GAME_EVENTS("game.events", Kind.EVENTS),
    JOB_EVENTS("job.events", Kind.EVENTS),
    RENDER_REQUESTS("render.requests", Kind.WORK),
    RENDER_RESULTS("render.results", Kind.RESULTS),
    DEAD_LETTERS("dead-letters", Kind.DEAD_LETTERS),
    SIGN_OUTS("sign-outs", Kind.SIGN_OUTS);

    /** The most that a record's value may hold. */
    public static final int MAX_RECORD_BYTES = 256 * 1024;

    private final String suffix;
    private final Kind kind;

    /** What a topic carries, which decides its shape. */
    public enum Kind {
        /** In order for each subject, and lost for good if they are lost. */
        EVENTS,
        /** In no order, so the topic may gain partitions. Work that brings no result is sent again. */
        WORK,
        RESULTS,
        DEAD_LETTERS,
        /** Kept for longer than a cookie lasts, however briefly events are. */
        SIGN_OUTS
    }

    Topic(String suffix, Kind kind) {
        this.suffix = suffix;
        this.kind = kind;
    }

    public String suffix() {
        return suffix;
    }

    public Kind kind() {
        return kind;
    }

    boolean isDurable() {
        return kind != Kind.WORK && kind != Kind.RESULTS;
    }
}
