package dev.yendor.grader.picture;

import dev.yendor.render.texture.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The channels that a program shows red, green and blue in, such as {@code BGR}. */
record ChannelOrder(String letters) {
    static final ChannelOrder RIGHT = new ChannelOrder("RGB");
    static final List<ChannelOrder> ALL = Stream.of("RGB", "BGR", "GRB", "RBG", "GBR", "BRG")
            .map(ChannelOrder::new)
            .toList();

    /** A colour as it was before the program showed it. */
    int undo(int shown) {
        int color = 0xff;
        for (int channel = 0; channel < 3; channel++) {
            color = color << 8 | Hue.channel(shown, RIGHT.letters.indexOf(letters.charAt(channel)));
        }
        return color;
    }

    Picture undo(Picture shown) {
        return new Picture(
                shown.width(),
                shown.height(),
                Arrays.stream(shown.pixels()).map(this::undo).toArray());
    }
}
