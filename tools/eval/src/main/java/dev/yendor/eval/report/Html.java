package dev.yendor.eval.report;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pieces of a page. Whatever comes from a model or a user goes through {@link #text}. */
final class Html {
    private Html() {}

    static String text(String plain) {
        return plain.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** The first row has the titles. */
    static String table(List<List<String>> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> rows.get(row).stream()
                        .map(cell -> row == 0 ? "<th>" + text(cell) + "</th>" : "<td>" + text(cell) + "</td>")
                        .collect(Collectors.joining("", "<tr>", "</tr>\n")))
                .collect(Collectors.joining("", "<div class=\"wide\"><table>\n", "</table></div>\n"));
    }

    /** A browser drops a newline that comes first, so one is given to it. */
    static String pre(String style, String plain) {
        return "<pre class=\"" + style + "\">\n" + text(plain) + "</pre>\n";
    }

    /** As a JPEG, which makes a report of thousands of pictures several times smaller. */
    static String picture(byte[] png) throws IOException {
        var jpeg = new ByteArrayOutputStream();
        ImageIO.write(ImageIO.read(new ByteArrayInputStream(png)), "jpeg", jpeg);
        return "<img alt=\"What the player saw\" src=\"data:image/jpeg;base64,"
                + Base64.getEncoder().encodeToString(jpeg.toByteArray()) + "\">\n";
    }
}
