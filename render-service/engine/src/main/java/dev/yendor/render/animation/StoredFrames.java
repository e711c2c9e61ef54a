package dev.yendor.render.animation;

import dev.yendor.render.raycast.Layer;
import dev.yendor.render.texture.Picture;
import dev.yendor.render.texture.TextureFile;
import dev.yendor.render.texture.UnreadableException;
import java.io.IOException;

final class StoredFrames {
    private StoredFrames() {}

    static Picture decode(Layer layer, byte[] file) throws IOException {
        if (FalseColor.isNeededFor(layer)) {
            return FalseColor.of(layer, file);
        }
        try {
            return TextureFile.open(file).decode();
        } catch (UnreadableException damage) {
            throw new IOException("a stored frame cannot be read: " + damage.getMessage(), damage);
        }
    }
}
