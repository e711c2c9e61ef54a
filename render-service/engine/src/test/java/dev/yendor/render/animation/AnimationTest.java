package dev.yendor.render.animation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import dev.yendor.render.image.BmpEncoder;
import dev.yendor.render.image.Format;
import dev.yendor.render.image.Instructions;
import dev.yendor.render.image.PngEncoder;
import dev.yendor.render.image.Rows;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnimationTest {
    private static final List<Picture> FRAMES = IntStream.range(0, 3)
            .mapToObj(seed -> Fixtures.noise(12, 9, new SplitMix64(seed)))
            .toList();

    private static byte[] animate(Animation.Kind kind, Format stored) throws IOException {
        var out = new ByteArrayOutputStream();
        Animation animation = Animation.start(kind, Layer.COLOR, FRAMES.size(), 30, out);
        for (Picture frame : FRAMES) {
            var file = new ByteArrayOutputStream();
            if (stored == Format.PNG) {
                new PngEncoder(Instructions.SCALAR).writeColor(Rows.of(frame), file);
            } else {
                new BmpEncoder().write(Rows.of(frame), file);
            }
            int before = out.size();
            animation.add(file.toByteArray());
            assertThat(out.size()).as("bytes sent on at once").isGreaterThan(before + 100);
        }
        animation.finish();
        return out.toByteArray();
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, 12, 9, null, 0, 12);
    }

    @Test
    void aGifOfFewColoursKeepsEveryFrameExactly() throws IOException {
        byte[] gif = animate(Animation.Kind.GIF, Format.PNG);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));

        assertThat(new String(gif, ISO_8859_1)).startsWith("GIF89a").containsOnlyOnce("NETSCAPE2.0");
        assertThat(reader.getNumImages(true)).isEqualTo(3);
        for (int i = 0; i < 3; i++) {
            assertThat(pixels(reader.read(i))).isEqualTo(FRAMES.get(i).pixels());
        }
    }

    @Test
    void aPictureOfManyColoursStaysClose() {
        var picture = new Picture(128, 128);
        Arrays.setAll(picture.pixels(), i -> i % 128 * 2 << 16 | i / 128 * 2 << 8);

        BufferedImage reduced = new Quantizer().reduce(picture);

        assertThat(IntStream.range(0, 128 * 128))
                .allMatch(i -> Math.abs((reduced.getRGB(i % 128, i / 128) >> 16 & 0xff) - i % 128 * 2) < 16);
    }

    @ParameterizedTest
    @EnumSource(names = {"PNG", "BMP"})
    void anApngNumbersItsChunksAndShowsItsFirstFrameToPlainReaders(Format stored) throws IOException {
        byte[] apng = animate(Animation.Kind.APNG, stored);
        List<String> chunks = new ArrayList<>();
        for (int at = 8; at < apng.length; at += 12 + ByteBuffer.wrap(apng).getInt(at)) {
            String type = new String(apng, at + 4, 4, US_ASCII);
            chunks.add(
                    type.startsWith("I") ? type : type + ByteBuffer.wrap(apng).getInt(at + 8));
        }

        assertThat(chunks)
                .containsExactly("IHDR", "acTL3", "fcTL0", "IDAT", "fcTL1", "fdAT2", "fcTL3", "fdAT4", "IEND");
        assertThat(pixels(Fixtures.read(apng))).isEqualTo(FRAMES.get(0).pixels());
    }

    private static int[] shown(Animation.Kind kind, Layer layer, int... values) throws IOException {
        var file = new ByteArrayOutputStream();
        new PngEncoder(Instructions.SCALAR).writeGrey(Rows.of(new Picture(values.length, 1, values)), file);
        var out = new ByteArrayOutputStream();
        Animation animation = Animation.start(kind, layer, 1, 30, out);
        animation.add(file.toByteArray());
        animation.finish();
        return IntStream.of(ImageIO.read(new ByteArrayInputStream(out.toByteArray()))
                        .getRGB(0, 0, values.length, 1, null, 0, values.length))
                .map(pixel -> pixel & 0xffffff)
                .toArray();
    }

    @ParameterizedTest
    @EnumSource
    void depthAndInstancesCanBeSeen(Animation.Kind kind) throws IOException {
        assertThat(shown(kind, Layer.DEPTH, 0, 2 * 256, 8 * 256, 0xffff))
                .containsExactly(0xffffff, 0x7f7f7f, 0x333333, 0x010101);

        int[] things = shown(kind, Layer.INSTANCES, 0, 1, 2, 3, 300, 1);
        assertThat(things[0]).isZero();
        assertThat(things[5]).isEqualTo(things[1]);
        assertThat(IntStream.of(things).skip(1).distinct().boxed()).hasSize(4).allMatch(color -> color >= 0x404040);
    }
}
