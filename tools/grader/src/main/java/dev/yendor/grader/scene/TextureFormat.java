package dev.yendor.grader.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.render.texture.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** The files that the students' libraries read: MiniLibX the first, and MLX42 the others. */
public enum TextureFormat {
    XPM,
    PNG,
    XPM42;

    public byte[] write(Picture picture) {
        return this == PNG ? png(picture) : xpm(picture).getBytes(UTF_8);
    }

    private String xpm(Picture picture) {
        List<Integer> colors =
                Arrays.stream(picture.pixels()).distinct().boxed().toList();
        List<String> lines = new ArrayList<>();
        lines.add(picture.width() + " " + picture.height() + " " + colors.size() + (this == XPM ? " 1" : " 1 c"));
        for (int color : colors) {
            String hex = HexFormat.of().withUpperCase().toHexDigits(color);
            String value = this == XPM42
                    ? "#" + hex.substring(2) + hex.substring(0, 2)
                    : color == 0 ? "c None" : "c #" + hex.substring(2);
            lines.add((char) ('a' + colors.indexOf(color)) + " " + value);
        }
        for (int y = 0; y < picture.height(); y++) {
            lines.add(Arrays.stream(picture.pixels(), y * picture.width(), (y + 1) * picture.width())
                    .mapToObj(color -> Character.toString('a' + colors.indexOf(color)))
                    .collect(Collectors.joining()));
        }
        return this == XPM42
                ? "!XPM42\n" + String.join("\n", lines) + "\n"
                : "/* XPM */\nstatic char *texture[] = {\n\"" + String.join("\",\n\"", lines) + "\"\n};\n";
    }

    private static byte[] png(Picture picture) {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
