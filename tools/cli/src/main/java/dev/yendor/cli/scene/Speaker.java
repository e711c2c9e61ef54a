package dev.yendor.cli.scene;

import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.scene.SceneSource;
import dev.yendor.render.sound.Clip;
import dev.yendor.render.sound.Mixer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays a game's music and cues. Without an audio device it stays silent. */
final class Speaker {
    private static final int BYTES_A_WRITE = 512;
    private static final int BYTES_BUFFERED = 3072;

    private final SceneSource source;
    private final Mixer mixer = new Mixer();
    private final Map<Cue, Clip> effects = new EnumMap<>(Cue.class);
    private int level = -1;
    private volatile boolean muted;

    Speaker(SceneSource source) {
        this.source = source;
        if (source.level().dialect() == Dialect.BONUS) {
            var thread = new Thread(this::feedDevice, "speaker");
            thread.setDaemon(true);
            thread.start();
        }
    }

    void play(int nowLevel, Set<Cue> cues) {
        if (level != nowLevel) {
            level = nowLevel;
            effects.clear();
            mixer.loop(source.music(level).orElse(null));
        }
        cues.forEach(cue -> mixer.play(effects.computeIfAbsent(cue, first -> source.sound(level, cue))));
    }

    void mute(boolean on) {
        muted = on;
    }

    private void feedDevice() {
        var format = new AudioFormat(Clip.RATE, Short.SIZE, 1, true, false);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, BYTES_BUFFERED);
            line.start();
            ByteBuffer samples = ByteBuffer.allocate(BYTES_A_WRITE).order(ByteOrder.LITTLE_ENDIAN);
            do {
                mixer.mixInto(samples.asShortBuffer());
            } while (line.write(muted ? new byte[BYTES_A_WRITE] : samples.array(), 0, BYTES_A_WRITE) > 0);
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            muted = true;
        }
    }
}
