package dev.yendor.render.sound;

import dev.yendor.contracts.random.SplitMix64;

/** Adds simple voices together into a clip. Times are in seconds and pitches in hertz. */
final class Synthesizer {
    private static final double ATTACK = 0.004;

    private final double[] mix;
    private final SplitMix64 random = new SplitMix64(1);

    enum Wave {
        TRIANGLE,
        SQUARE,
        SAW,
        /** Random levels, each held for one cycle, so that the pitch sets how bright it is. */
        NOISE
    }

    Synthesizer(double seconds) {
        mix = new double[(int) (seconds * Clip.RATE)];
    }

    /** A note that slides between two pitches as it dies away. It wraps round the end, so that music loops. */
    Synthesizer voice(Wave wave, double start, double length, double fromPitch, double toPitch, double volume) {
        int samples = (int) (length * Clip.RATE);
        double phase = 0;
        double noise = 0;
        for (int i = 0; i < samples; i++) {
            double age = (double) i / samples;
            phase += (fromPitch + (toPitch - fromPitch) * age) / Clip.RATE;
            if (phase >= 1) {
                phase -= 1;
                noise = 2 * random.nextDouble() - 1;
            }
            double level = switch (wave) {
                case TRIANGLE -> 4 * Math.abs(phase - 0.5) - 1;
                case SQUARE -> phase < 0.5 ? 0.6 : -0.6;
                case SAW -> 1.4 * phase - 0.7;
                case NOISE -> noise;
            };
            double envelope = Math.min(1, i / (ATTACK * Clip.RATE)) * (1 - age) * (1 - age);
            mix[((int) (start * Clip.RATE) + i) % mix.length] += level * envelope * volume;
        }
        return this;
    }

    /** Notes one after another, each so many semitones above concert A. */
    Synthesizer notes(Wave wave, double each, double volume, int... semitones) {
        for (int i = 0; i < semitones.length; i++) {
            voice(wave, i * each, 2 * each, pitch(semitones[i]), pitch(semitones[i]), volume);
        }
        return this;
    }

    static double pitch(int semitones) {
        return 440 * StrictMath.pow(2, semitones / 12.0);
    }

    Clip clip() {
        short[] samples = new short[mix.length];
        for (int i = 0; i < mix.length; i++) {
            // Loud passages are rounded off, not clipped.
            samples[i] = (short) (Short.MAX_VALUE * mix[i] / Math.sqrt(1 + mix[i] * mix[i]));
        }
        return new Clip(samples);
    }
}
