package dev.yendor.render.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.yendor.render.texture.UnreadableException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A mono sound of 16-bit samples at {@link #RATE} a second. */
public record Clip(short[] samples) {
    public static final int RATE = 22_050;

    private static final int LONGEST_SECONDS = 300;
    private static final int WAV_HEADER = 44;

    /** Where the samples of a WAV file are, and their form. */
    private record Pcm(ByteBuffer data, int channels, int rate, int bytesASample) {
        int frames() {
            return data.limit() / (channels * bytesASample);
        }

        int frame(int index) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                int end = (index * channels + channel + 1) * bytesASample;
                sum += bytesASample == 1 ? ((data.get(end - 1) & 0xff) - 128) << 8 : data.getShort(end - 2);
            }
            return sum / channels;
        }
    }

    /** Refuses what {@link #of} could not read. */
    public static void check(byte[] wav) throws UnreadableException {
        parse(wav);
    }

    /** Reads a checked WAV file, mixing its channels and converting its rate. */
    public static Clip of(byte[] wav) {
        try {
            Pcm pcm = parse(wav);
            short[] samples = new short[Math.max(1, (int) ((long) pcm.frames() * RATE / pcm.rate))];
            for (int i = 0; i < samples.length; i++) {
                double place = (double) i * pcm.rate / RATE;
                int before = pcm.frame((int) place);
                int after = pcm.frame(Math.min((int) place + 1, pcm.frames() - 1));
                samples[i] = (short) (before + (after - before) * (place % 1));
            }
            return new Clip(samples);
        } catch (UnreadableException unchecked) {
            throw new IllegalArgumentException(unchecked);
        }
    }

    /** This sound as a WAV file. */
    public byte[] wav() {
        int size = Short.BYTES * samples.length;
        ByteBuffer file = ByteBuffer.allocate(WAV_HEADER + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(WAV_HEADER - 8 + size).put("WAVEfmt ".getBytes(US_ASCII));
        file.putInt(16).putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(RATE * Short.BYTES);
        file.putShort((short) Short.BYTES)
                .putShort((short) Short.SIZE)
                .put("data".getBytes(US_ASCII))
                .putInt(size);
        file.asShortBuffer().put(samples);
        return file.array();
    }

    private static Pcm parse(byte[] wav) throws UnreadableException {
        if (wav.length < 12 || !tag(wav, 0).equals("RIFF") || !tag(wav, 8).equals("WAVE")) {
            throw new UnreadableException("it is not a WAV file");
        }
        ByteBuffer format = chunk(wav, "fmt ");
        // The extensible form keeps the real encoding further in.
        int encoding =
                format.limit() < 16 ? 0 : format.getShort(format.getShort(0) == -2 && format.limit() > 25 ? 24 : 0);
        if (encoding != 1 || !List.of(8, 16, 24, 32).contains((int) format.getShort(14))) {
            throw new UnreadableException("only WAV files of uncompressed integer samples are read");
        }
        var pcm = new Pcm(chunk(wav, "data"), format.getShort(2), format.getInt(4), format.getShort(14) / Byte.SIZE);
        if (pcm.channels < 1 || pcm.rate < 1 || pcm.frames() < 1 || pcm.frames() / pcm.rate >= LONGEST_SECONDS) {
            throw new UnreadableException("a sound must have samples, and last under " + LONGEST_SECONDS + " seconds");
        }
        return pcm;
    }

    private static ByteBuffer chunk(byte[] wav, String name) throws UnreadableException {
        ByteBuffer file = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 12; at + 8 <= wav.length; ) {
            int size = file.getInt(at + 4);
            if (size < 0 || size > wav.length - at - 8) {
                break;
            }
            if (tag(wav, at).equals(name)) {
                return file.slice(at + 8, size).order(ByteOrder.LITTLE_ENDIAN);
            }
            at += 8 + size + size % 2;
        }
        throw new UnreadableException("the WAV file is cut short");
    }

    private static String tag(byte[] wav, int at) {
        return new String(wav, at, 4, US_ASCII);
    }
}
