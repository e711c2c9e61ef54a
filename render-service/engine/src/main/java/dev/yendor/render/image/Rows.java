package dev.yendor.render.image;

import dev.yendor.render.texture.Picture;

/** A picture that is made on demand. Its pixels are the low 24 bits of an int; the top byte means nothing. */
public interface Rows {
    int width();

    int height();

    /** Puts rows {@code from} up to {@code to} into {@code pixels}, one after another, starting at {@code offset}. */
    void draw(int from, int to, int[] pixels, int offset);

    static Rows of(Picture picture) {
        return new Rows() {
            @Override
            public int width() {
                return picture.width();
            }

            @Override
            public int height() {
                return picture.height();
            }

            @Override
            public void draw(int from, int to, int[] pixels, int offset) {
                System.arraycopy(picture.pixels(), from * width(), pixels, offset, (to - from) * width());
            }
        };
    }
}
