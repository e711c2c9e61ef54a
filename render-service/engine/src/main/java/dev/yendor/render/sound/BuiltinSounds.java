package dev.yendor.render.sound;

import static dev.yendor.render.sound.Synthesizer.Wave.NOISE;
import static dev.yendor.render.sound.Synthesizer.Wave.SAW;
import static dev.yendor.render.sound.Synthesizer.Wave.SQUARE;
import static dev.yendor.render.sound.Synthesizer.Wave.TRIANGLE;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.cub.Cue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sound for every cue, and three tunes. */
public final class BuiltinSounds {
    private static final int[] MINOR_SCALE = {0, 2, 3, 5, 7, 8, 10};
    private static final int STEPS_A_BAR = 8;
    private static final Map<String, Supplier<Clip>> TUNES = new TreeMap<>(Map.of(
            "march", () -> tune(11, 0.24, true, 0, 0, 5, 6, 0, 0, 3, 4),
            "crypt", () -> tune(5, 0.36, false, 0, 5, 3, 4, 0, 5, 1, 4),
            "battle", () -> tune(23, 0.17, true, 0, 0, 6, 6, 5, 5, 4, 4, 0, 2, 3, 4)));

    private BuiltinSounds() {}

    public static List<String> names() {
        return Stream.concat(TUNES.keySet().stream(), Stream.of(Cue.values()).map(Cue::toString))
                .toList();
    }

    /** @param name one of {@link #names} */
    public static Clip named(String name) {
        Supplier<Clip> tune = TUNES.get(name);
        return tune != null
                ? tune.get()
                : effect(Cue.valueOf(name.toUpperCase(Locale.ROOT))).clip();
    }

    private static Synthesizer effect(Cue cue) {
        return switch (cue) {
            case STEP -> slide(NOISE, 0.08, 700, 250, 0.12);
            case JUMP -> slide(TRIANGLE, 0.18, 160, 380, 0.3);
            case DOOR -> slide(NOISE, 0.7, 500, 900, 0.25).voice(SAW, 0, 0.7, 55, 75, 0.3);
            case LOCKED -> new Synthesizer(0.4).notes(SQUARE, 0.11, 0.3, -22, -23);
            case SECRET ->
                new Synthesizer(1)
                        .notes(TRIANGLE, 0.1, 0.4, 3, 7, 10, 14, 15, 22)
                        .voice(NOISE, 0, 1, 200, 300, 0.3);
            case POINTS -> new Synthesizer(0.3).notes(SQUARE, 0.07, 0.2, 14, 21);
            case PICKUP -> new Synthesizer(0.35).notes(TRIANGLE, 0.06, 0.45, 0, 4, 7, 12);
            case KNIFE -> slide(NOISE, 0.15, 2500, 9000, 0.2);
            case PISTOL -> slide(NOISE, 0.25, 7000, 500, 0.7).voice(TRIANGLE, 0, 0.12, 240, 50, 0.8);
            case SHOTGUN ->
                slide(NOISE, 0.6, 4000, 150, 1.1)
                        .voice(TRIANGLE, 0, 0.3, 130, 30, 1)
                        .voice(NOISE, 0.45, 0.05, 5000, 3000, 0.3);
            case ALERT -> slide(SAW, 0.45, 90, 170, 0.45).voice(SAW, 0, 0.45, 97, 150, 0.4);
            case FIREBALL -> slide(NOISE, 0.45, 600, 2600, 0.35);
            case HIT -> slide(SQUARE, 0.12, 320, 140, 0.35);
            case KILL -> slide(SAW, 0.55, 260, 40, 0.55).voice(NOISE, 0, 0.3, 1500, 300, 0.3);
            case HURT -> slide(SQUARE, 0.25, 170, 70, 0.55);
            case DEATH -> new Synthesizer(1.4).notes(SAW, 0.22, 0.45, -12, -15, -18, -21, -24);
            case EXIT -> new Synthesizer(1.1).notes(SQUARE, 0.12, 0.3, 3, 7, 10, 15, 10, 15, 19);
        };
    }

    private static Synthesizer slide(Synthesizer.Wave wave, double length, double from, double to, double volume) {
        return new Synthesizer(length).voice(wave, 0, length, from, to, volume);
    }

    /** A bar for each chord, given by its degree: a bass line, and one seeded figure of the chord's notes over it. */
    private static Clip tune(long seed, double step, boolean drums, int... chords) {
        var random = new SplitMix64(seed);
        int[] figure = IntStream.range(0, 2 * STEPS_A_BAR)
                .map(beat -> beat % 2 == 0 || random.nextInt(3) > 0 ? random.pick(List.of(0, 2, 4, 7, 4, 9)) : -1)
                .toArray();
        var song = new Synthesizer(chords.length * STEPS_A_BAR * step);
        for (int beat = 0; beat < chords.length * STEPS_A_BAR; beat++) {
            int chord = chords[beat / STEPS_A_BAR];
            double time = beat * step;
            if (beat % 2 == 0) {
                double bass = degree(chord + (beat % 8 == 6 ? 4 : 0) - 14);
                song.voice(TRIANGLE, time, 3 * step, bass, bass, 0.3);
            }
            if (figure[beat % figure.length] >= 0) {
                double note = degree(chord + figure[beat % figure.length] - 7);
                song.voice(drums ? SQUARE : TRIANGLE, time, 2 * step, note, note, drums ? 0.08 : 0.14);
                song.voice(TRIANGLE, time + 3 * step, 2 * step, note, note, 0.04);
            }
            if (drums) {
                song.voice(NOISE, time, beat % 4 == 2 ? 0.14 : 0.03, 8000, 4000, beat % 4 == 2 ? 0.1 : 0.04);
                song.voice(TRIANGLE, time, 0.12, 120, 40, beat % 4 == 0 ? 0.35 : 0);
            }
        }
        return song.clip();
    }

    private static double degree(int degree) {
        return Synthesizer.pitch(12 * Math.floorDiv(degree, 7) + MINOR_SCALE[Math.floorMod(degree, 7)]);
    }
}
