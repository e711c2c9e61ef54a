package dev.yendor.render.server.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    @Test
    void itsJobIsStillOneThatAClientCouldSend() throws IOException {
        ShotSpec shot = Rehearsal.plan().shots().get(0);
        shot.checkShape();
        assertThat(shot.cameras()).hasSize(1);
    }
}
