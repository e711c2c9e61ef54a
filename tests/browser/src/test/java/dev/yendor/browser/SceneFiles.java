package dev.yendor.browser;

import dev.yendor.harness.Scratch;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import javax.imageio.ImageIO;

/** What the tests of the Scenes page give it, and where it answers. */
final class SceneFiles {
    static final String SCENE =
            "NO art/wall.png\nSO builtin:stone\nWE builtin:wood\nEA builtin:metal\nF 9,9,9\nC 80,80,90\n\n1111\n1N01\n1111\n";
    static final String PLAIN = SCENE.replace("art/wall.png", "builtin:brick");
    static final String VERDICT = "[aria-label=Scene] .badge";

    private SceneFiles() {}

    static byte[] texture() {
        var png = new ByteArrayOutputStream();
        Scratch.call(() -> ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", png));
        return png.toByteArray();
    }
}
