package dev.yendor.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.animation.FalseColor;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Layer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Makes an H.264 file of a job's frames, by piping them through {@code ffmpeg}. */
final class Video {
    private static final List<String> ENCODERS = List.of("libx264", "libopenh264");
    private static final Map<String, String> DECODERS =
            Map.of("png", "png", "bmp", "bmp", "jpg", "mjpeg", "jpeg", "mjpeg");
    private static final int MOST_FPS = 1000;

    /** Players want colour at half the resolution, which takes even sides. */
    private static final String FILTERS =
            "format=rgb24,pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";

    private final String encoder;
    private final int fps;

    private Video(String encoder, int fps) {
        this.encoder = encoder;
        this.fps = fps;
    }

    /** @throws BadInputException if there is no {@code ffmpeg} that can do it */
    static Video find(int fps) {
        if (fps < 1 || fps > MOST_FPS) {
            throw new BadInputException(
                    Fault.in("--fps", "out-of-range", "must be from 1 to " + MOST_FPS + ", not " + fps));
        }
        String known;
        try {
            Process ffmpeg = new ProcessBuilder("ffmpeg", "-hide_banner", "-encoders")
                    .redirectErrorStream(true)
                    .start();
            known = new String(ffmpeg.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException missing) {
            throw refusal("there is no ffmpeg on the PATH");
        }
        return new Video(
                ENCODERS.stream()
                        .filter(name -> known.contains(" " + name + " "))
                        .findFirst()
                        .orElseThrow(() -> refusal("this ffmpeg has no H.264 encoder")),
                fps);
    }

    private static BadInputException refusal(String why) {
        return new BadInputException(Fault.in(
                "-o", "no-ffmpeg", "an .mp4 needs ffmpeg, and " + why + ". Install it, or write a .gif or .apng"));
    }

    /** @param archive a job's zip, of one layer */
    void encode(InputStream archive, String layerName, Path file) throws IOException {
        Layer layer = Layer.valueOf(layerName.toUpperCase(Locale.ROOT));
        var png = new PngEncoder(Instructions.best());
        var zip = new ZipInputStream(new BufferedInputStream(archive, 1 << 16));
        String decoder = nextDecoder(zip);
        if (decoder == null) {
            throw new FailedException("No frame of the job is done, so there is no video.");
        }
        Process ffmpeg = new ProcessBuilder(
                        "ffmpeg",
                        "-v",
                        "error",
                        "-y",
                        "-f",
                        "image2pipe",
                        "-c:v",
                        decoder,
                        "-framerate",
                        String.valueOf(fps),
                        "-i",
                        "pipe:0",
                        "-vf",
                        FILTERS,
                        "-c:v",
                        encoder,
                        "-colorspace",
                        "bt709",
                        "-movflags",
                        "+faststart",
                        "-f",
                        "mp4",
                        "file:" + file)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            try (OutputStream pictures = ffmpeg.getOutputStream()) {
                do {
                    if (FalseColor.isNeededFor(layer)) {
                        png.writeColor(Rows.of(FalseColor.of(layer, zip.readAllBytes())), pictures);
                    } else {
                        zip.transferTo(pictures);
                    }
                } while (nextDecoder(zip) != null);
            } catch (IOException failure) {
                // If ffmpeg has failed, that is the cause of a broken pipe.
                requireSuccess(ffmpeg);
                throw failure;
            }
            requireSuccess(ffmpeg);
        } finally {
            ffmpeg.destroyForcibly();
        }
    }

    /** Goes on to the next file, and names its decoder; or returns null if it follows the pictures. */
    private static @Nullable String nextDecoder(ZipInputStream zip) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null) {
            throw new EOFException("The archive was cut short.");
        }
        return DECODERS.get(entry.getName().substring(entry.getName().lastIndexOf('.') + 1));
    }

    private static void requireSuccess(Process ffmpeg) {
        int status = ffmpeg.onExit().join().exitValue();
        if (status != 0) {
            throw new FailedException("ffmpeg failed with status " + status + ".");
        }
    }
}
