package dev.yendor.render.server.worker;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

/** Where a chunk's time goes. Encoding includes writing the draft, and storing is making it durable. */
record Phases(Timer draw, Timer encode, Timer store) {
    private static final String NAME = "yendor.render.chunk";

    static Phases in(MeterRegistry meters) {
        return new Phases(
                meters.timer(NAME, "phase", "draw"),
                meters.timer(NAME, "phase", "encode"),
                meters.timer(NAME, "phase", "store"));
    }
}
