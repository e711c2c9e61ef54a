package dev.yendor.render.texture;

import java.util.Optional;

/** A picture file whose size is known from its header, and whose pixels have not been read yet. */
public sealed interface TextureFile permits XpmFile, RasterFile {

    /** Tells the format from the content, and reads the header. */
    static TextureFile open(byte[] bytes) throws UnreadableException {
        Optional<String> format = RasterFile.formatOf(bytes);
        return format.isPresent() ? new RasterFile(bytes, format.get()) : new XpmFile(bytes);
    }

    int width();

    int height();

    /** The pixels: transparent ones are 0, and all others fully opaque. */
    Picture decode() throws UnreadableException;
}
