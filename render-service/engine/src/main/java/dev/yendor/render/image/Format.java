package dev.yendor.render.image;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The file formats that a frame can have. */
public enum Format {
    PNG("png", "image/png"),
    BMP("bmp", "image/bmp"),
    JPEG("jpg", "image/jpeg");

    private final String extension;
    private final String mediaType;

    Format(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    /** The format that a file name's ending stands for. */
    public static Optional<Format> ofFileName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> lower.endsWith("." + format.extension) || lower.endsWith("." + format))
                .findFirst();
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
