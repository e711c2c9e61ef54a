package dev.yendor.render.sound;

import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Adds effects to looping music. One thread may start sounds while another takes the samples. */
public final class Mixer {
    private static final int MOST_VOICES = 12;
    private static final double MUSIC_VOLUME = 0.6;

    private final Deque<ShortBuffer> voices = new ArrayDeque<>();
    private ShortBuffer music = ShortBuffer.allocate(1);

    /** Starts an effect. With too many playing, the oldest stops. */
    public synchronized void play(Clip effect) {
        if (voices.size() == MOST_VOICES) {
            voices.remove();
        }
        voices.add(ShortBuffer.wrap(effect.samples()));
    }

    /** Replaces the music, or stops it. */
    public synchronized void loop(@Nullable Clip tune) {
        music = tune == null ? ShortBuffer.allocate(1) : ShortBuffer.wrap(tune.samples());
    }

    /** Fills a buffer with the next samples. */
    public synchronized void mixInto(ShortBuffer out) {
        while (out.hasRemaining()) {
            int sum = (int) (MUSIC_VOLUME * (music.hasRemaining() ? music : music.rewind()).get());
            for (ShortBuffer voice : voices) {
                sum += voice.hasRemaining() ? voice.get() : 0;
            }
            out.put((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sum)));
        }
        voices.removeIf(voice -> !voice.hasRemaining());
    }
}
