package dev.yendor.render.server.schedule;

/** The workers' time, in microseconds. Encoding includes writing the draft, and storing is making it durable. */
public record WorkTime(long drawing, long encoding, long storing) {
    public static final WorkTime NONE = new WorkTime(0, 0, 0);

    public WorkTime plus(WorkTime more) {
        return new WorkTime(drawing + more.drawing, encoding + more.encoding, storing + more.storing);
    }
}
