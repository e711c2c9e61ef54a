package dev.yendor.render.image;

import java.awt.Point;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import org.jspecify.annotations.Nullable;

/** Writes JPEG files with the JDK's encoder, which is handed an image whose rows are drawn as it asks for them. */
public final class JpegEncoder {
    private static final float QUALITY = 0.85f;
    private static final int[] RED_GREEN_BLUE = {0, 1, 2};

    private final Band band = new Band();

    public void write(Rows picture, OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(QUALITY);
        var colors = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB), false, false, Transparency.OPAQUE, DataBuffer.TYPE_BYTE);
        var image = new BufferedImage(colors, new DrawnRaster(new DrawnBytes(picture, band.fit(picture))), false, null);
        try (var stream = new ForwardStream(out)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
    }

    /** The bytes of the whole picture, of which only the row asked for last exists. */
    private static final class DrawnBytes extends DataBuffer {
        private final Rows picture;
        private final int[] pixels;
        private final byte[] row;
        private int bandStart = -1;
        private int rowHeld = -1;

        DrawnBytes(Rows picture, int[] pixels) {
            super(TYPE_BYTE, 3 * picture.width() * picture.height());
            this.picture = picture;
            this.pixels = pixels;
            row = new byte[3 * picture.width()];
        }

        byte[] row(int y) {
            int rows = Band.rows(picture.height());
            if (bandStart != y - y % rows) {
                bandStart = y - y % rows;
                picture.draw(bandStart, Math.min(picture.height(), bandStart + rows), pixels, 0);
            }
            if (rowHeld != y) {
                rowHeld = y;
                for (int at = 0, from = y % rows * picture.width(); at < row.length; at += 3) {
                    int pixel = pixels[from++];
                    row[at] = (byte) (pixel >> 16);
                    row[at + 1] = (byte) (pixel >> 8);
                    row[at + 2] = (byte) pixel;
                }
            }
            return row;
        }

        @Override
        public int getElem(int bank, int index) {
            return row(index / row.length)[index % row.length] & 0xff;
        }

        @Override
        public void setElem(int bank, int index, int value) {
            throw new UnsupportedOperationException("the picture is read-only");
        }
    }

    private static final class DrawnRaster extends WritableRaster {
        private final DrawnBytes bytes;

        DrawnRaster(DrawnBytes bytes) {
            super(layout(bytes.picture.width(), bytes.picture.height()), bytes, new Point());
            this.bytes = bytes;
        }

        private static SampleModel layout(int width, int height) {
            return new PixelInterleavedSampleModel(DataBuffer.TYPE_BYTE, width, height, 3, 3 * width, RED_GREEN_BLUE);
        }

        /** The encoder takes each row as a child. One over a plain array is copied in bulk, not byte by byte. */
        @Override
        public Raster createChild(int x, int y, int columns, int rows, int childX, int childY, int @Nullable [] bands) {
            if (rows != 1 || columns != width || bands != null) {
                return super.createChild(x, y, columns, rows, childX, childY, bands);
            }
            return Raster.createRaster(
                    layout(width, 1), new DataBufferByte(bytes.row(y), 3 * width), new Point(childX, childY));
        }
    }
}
