package dev.yendor.render.animation;

import dev.yendor.render.image.ForwardStream;
import dev.yendor.render.raycast.Layer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** Each frame gets a palette of its own; the JDK does the compressing. */
final class Gif implements Animation {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private final Layer layer;
    private final int fps;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final Quantizer quantizer = new Quantizer();
    private long added;

    Gif(Layer layer, int fps, OutputStream out) {
        this.layer = layer;
        this.fps = fps;
        writer.setOutput(new ForwardStream(out));
    }

    @Override
    public void add(byte[] file) throws IOException {
        BufferedImage image = quantizer.reduce(StoredFrames.decode(layer, file));
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata =
                writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), settings);
        metadata.setFromTree(METADATA, describe(image));
        if (added++ == 0) {
            writer.prepareWriteSequence(null);
        }
        writer.writeToSequence(new IIOImage(image, null, metadata), settings);
    }

    @Override
    public void finish() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
    }

    /** Delays are rounded so that their errors do not add up. */
    private IIOMetadataNode describe(BufferedImage image) {
        var root = new IIOMetadataNode(METADATA);
        child(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        "0",
                        "imageTopPosition",
                        "0",
                        "interlaceFlag",
                        "FALSE",
                        "imageWidth",
                        String.valueOf(image.getWidth()),
                        "imageHeight",
                        String.valueOf(image.getHeight())));
        String delay = String.valueOf((added + 1) * 100 / fps - added * 100 / fps);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        delay));
        if (added == 0) {
            byte[] loopForEver = {1, 0, 0};
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(loopForEver);
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
