package dev.yendor.render.scene;

import static java.util.Objects.requireNonNull;

import dev.yendor.render.texture.Picture;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Every wall texture of a scene in one array, so that one gather can serve screen columns that show different walls.
 * Each texture lies column after column, which is the order in which a screen column reads it.
 */
public final class WallAtlas {
    private static final int TEXELS_A_CACHE_LINE = 16;

    private final int[] texels;
    private final Map<Textures.Source, Face> faces = new HashMap<>();

    /** Where one texture lies: texel (u, v) is at {@code offset + u * stride + v}. */
    public record Face(int offset, int width, int height, int stride) {}

    WallAtlas(Set<Textures.Source> walls) {
        int size = 0;
        for (Textures.Source wall : walls) {
            faces.put(wall, new Face(size, wall.width(), wall.height(), stride(wall)));
            size += wall.width() * stride(wall);
        }
        texels = new int[size];
    }

    static long bytesFor(Set<Textures.Source> walls) {
        return walls.stream()
                .mapToLong(wall -> (long) Integer.BYTES * wall.width() * stride(wall))
                .sum();
    }

    /** Columns a large power of two apart would all compete for the same few cache sets. */
    private static int stride(Textures.Source wall) {
        return wall.height() + (wall.height() % 128 == 0 ? TEXELS_A_CACHE_LINE : 0);
    }

    void fill(Textures.Source wall, Picture picture) {
        Face face = face(wall);
        for (int top = 0; top < face.height; top += TEXELS_A_CACHE_LINE) {
            int bottom = Math.min(face.height, top + TEXELS_A_CACHE_LINE);
            for (int u = 0; u < face.width; u++) {
                for (int v = top; v < bottom; v++) {
                    texels[face.offset + u * face.stride + v] = picture.at(u, v) | Picture.OPAQUE;
                }
            }
        }
    }

    Face face(Textures.Source wall) {
        return requireNonNull(faces.get(wall));
    }

    public int[] texels() {
        return texels;
    }
}
