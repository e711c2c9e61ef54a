package dev.yendor.render.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EncodersTest {
    private final PngEncoder vector = new PngEncoder(Instructions.VECTOR);
    private final PngEncoder scalar = new PngEncoder(Instructions.SCALAR);

    /** From flat to pure noise, with runs of every length, and rubbish in the top byte. */
    private static Picture patchwork(SplitMix64 random) {
        int width = random.pick(List.of(1, 64, random.between(2, 130), random.between(250, 900)));
        var picture = new Picture(width, random.between(1, 100));
        int longest = random.pick(List.of(1, 3, 20, 600));
        int[] pixels = picture.pixels();
        for (int at = 0; at < pixels.length; ) {
            boolean copies = at >= width && random.nextInt(3) == 0;
            int color = (int) random.nextLong() & (int) random.nextLong() >>> random.nextInt(24);
            for (int end = Math.min(pixels.length, at + random.between(1, longest)); at < end; at++) {
                pixels[at] = (copies ? pixels[at - width] : color) & 0xffffff | at << 24;
            }
        }
        return picture;
    }

    private static byte[] png(PngEncoder encoder, Picture picture, int pixelBytes) throws IOException {
        var file = new ByteArrayOutputStream();
        switch (pixelBytes) {
            case 1 -> encoder.writeIndexed(Rows.of(picture), new byte[3 * 256], file);
            case 2 -> encoder.writeGrey(Rows.of(picture), file);
            default -> encoder.writeColor(Rows.of(picture), file);
        }
        return file.toByteArray();
    }

    private static int[] samples(byte[] file) throws IOException {
        BufferedImage image = Fixtures.read(file);
        int[] pixels = image.getRaster().getNumBands() == 1
                ? image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null)
                : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return low(pixels, 3);
    }

    private static int[] low(int[] pixels, int bytes) {
        return Arrays.stream(pixels).map(pixel -> pixel & (1 << 8 * bytes) - 1).toArray();
    }

    /** ImageIO checks neither checksum. */
    private static int inflatedSize(byte[] file) throws IOException {
        var packed = new ByteArrayOutputStream();
        for (ByteBuffer chunks = ByteBuffer.wrap(file).position(8); chunks.hasRemaining(); ) {
            byte[] typed = new byte[4 + chunks.getInt()];
            var checksum = new CRC32();
            chunks.get(typed);
            checksum.update(typed);
            assertThat(chunks.getInt()).isEqualTo((int) checksum.getValue());
            packed.write(typed, 4, ByteBuffer.wrap(typed).getInt() == PngChunks.IDAT ? typed.length - 4 : 0);
        }
        return new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes().length;
    }

    @Property(tries = 200, seed = "5")
    void imageIoDecodesEveryPngToTheSamePixels(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int pixelBytes)
            throws IOException {
        Picture picture = patchwork(new SplitMix64(seed));

        byte[] file = png(vector, picture, pixelBytes);

        assertThat(samples(file)).isEqualTo(low(picture.pixels(), pixelBytes));
        assertThat(inflatedSize(file)).isEqualTo((1 + pixelBytes * picture.width()) * picture.height());
        assertThat(png(scalar, picture, pixelBytes)).isEqualTo(file);
        assertThat(png(new PngEncoder(Instructions.SCALAR), picture, pixelBytes))
                .as("from an unused encoder")
                .isEqualTo(file);
    }

    @Property(tries = 30, seed = "6")
    void imageIoDecodesEveryBmpToTheSamePixels(@ForAll long seed) throws IOException {
        Picture picture = patchwork(new SplitMix64(seed));
        var file = new ByteArrayOutputStream();

        new BmpEncoder().write(Rows.of(picture), file);

        assertThat(samples(file.toByteArray())).isEqualTo(low(picture.pixels(), 3));
        assertThat(file.size()).isEqualTo(BmpEncoder.fileBytes(picture.width(), picture.height()));
    }

    @Test
    void aJpegIsCloseToItsPicture() throws IOException {
        var picture = new Picture(90, 75);
        Arrays.setAll(picture.pixels(), i -> 2 * (i % 90) << 16 | 3 * (i / 90) << 8 | 200);
        var file = new ByteArrayOutputStream();

        new JpegEncoder().write(Rows.of(picture), file);

        int[] decoded = samples(file.toByteArray());
        for (int i = 0; i < 3 * decoded.length; i++) {
            assertThat(decoded[i / 3] >> i % 3 * 8 & 0xff)
                    .isCloseTo(picture.pixels()[i / 3] >> i % 3 * 8 & 0xff, within(8));
        }
    }
}
