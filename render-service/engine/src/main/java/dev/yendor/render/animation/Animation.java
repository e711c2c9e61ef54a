package dev.yendor.render.animation;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.frame.FrameSpec;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** An animation that loops for ever, written as its frames are added. */
public sealed interface Animation permits Gif, Apng {
    /** A GIF counts in hundredths of a second, and viewers slow down anything under two of them. */
    int MOST_FPS = 50;

    enum Kind {
        GIF,
        APNG;

        public String mediaType() {
            return "image/" + name().toLowerCase(Locale.ROOT);
        }

        /** The most memory needed for frames of this size and format, beside the file of one of them. */
        public long bytesFor(FrameSpec frames) {
            int decodedBytesAPixel =
                    this == APNG && frames.format() == Format.PNG && !FalseColor.isNeededFor(frames.layer()) ? 0 : 12;
            return (4 << 20) + (long) decodedBytesAPixel * frames.width() * frames.height();
        }
    }

    /**
     * Writes nothing yet.
     *
     * @param layer depth and instances are shown in {@linkplain FalseColor false colour}
     * @param frames exactly how many will be added
     * @throws BadInputException if the rate is out of range
     */
    static Animation start(Kind kind, Layer layer, int frames, int fps, OutputStream out) {
        if (fps < 1 || fps > MOST_FPS) {
            throw new BadInputException(Fault.in(
                    "fps", "bad-fps", "an animation has from 1 to " + MOST_FPS + " frames a second, not " + fps));
        }
        return kind == Kind.GIF ? new Gif(layer, fps, out) : new Apng(layer, frames, fps, out);
    }

    /** @param file a PNG, BMP or JPEG from the renderer, of the same size and layer as the others */
    void add(byte[] file) throws IOException;

    /** Ends the file, after at least one frame. The stream stays open. */
    void finish() throws IOException;
}
