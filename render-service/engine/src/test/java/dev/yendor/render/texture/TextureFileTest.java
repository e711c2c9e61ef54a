package dev.yendor.render.texture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yendor.contracts.random.SplitMix64;
import dev.yendor.render.Fixtures;
import java.awt.image.BufferedImage;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureFileTest {
    private static final String XPM = """
            /* XPM */
            static char *a[] = { // a "quoted" remark
            /* columns rows "colors" */
            "4 2 8 2 0 0",
            "/*\tc #f80",
            "// c None",
            "\\a c Light Sky Blue s sky",
            "b  m white c gray37",
            "   c #12345678",
            "cc g #808080",
            "dd s edge c #111122223333",
            "ee c BLACK",
            "/*//\\ab ",
            "  ccddee"
            };
            """;

    private static byte[] sample(String format) {
        return format.equals("xpm")
                ? XPM.getBytes(UTF_8)
                : Fixtures.file(Fixtures.noise(9, 5, new SplitMix64(1)), format);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16,true"})
    void anXpmMayUseAllThatRealOnesDo(String charset, boolean oldMac) throws UnreadableException {
        Picture picture = TextureFile.open((oldMac ? XPM.replace('\n', '\r') : XPM).getBytes(Charset.forName(charset)))
                .decode();

        assertThat(picture.pixels())
                .containsExactly(0xffff8800, 0, 0xff87cefa, 0xff5e5e5e, 0xff123456, 0xff808080, 0xff112233, 0xff000000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp"})
    void losslessFormatsKeepEveryPixel(String format) throws UnreadableException {
        assertThat(TextureFile.open(sample(format)).decode().pixels())
                .isEqualTo(Fixtures.noise(9, 5, new SplitMix64(1)).pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void greyIsNotBrightened(String format) throws UnreadableException {
        var image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x40);

        assertThat(TextureFile.open(Fixtures.file(image, format)).decode().pixels())
                .containsExactly(0xff404040);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xpm", "png", "bmp", "jpeg"})
    void aFileCutShortAnywhereIsRefused(String format) {
        byte[] whole = sample(format);
        for (int length = 0; length < whole.length - 4; length += 3) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> TextureFile.open(cut).decode()).isInstanceOf(UnreadableException.class);
        }
    }

    @Property(tries = 1500, seed = "2")
    void aMutatedFileIsRefusedOrHasTheSizeItClaims(@ForAll long seed) {
        var random = new SplitMix64(seed);
        byte[] bytes = Fixtures.mutate(sample(random.pick(List.of("xpm", "png", "bmp", "jpeg"))), random);
        try {
            TextureFile file = TextureFile.open(bytes);
            if (Math.max(file.width(), file.height()) <= 512) {
                assertThat(file.decode().pixels()).hasSize(file.width() * file.height());
            }
        } catch (UnreadableException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
