package dev.yendor.grader.leaks;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** What Valgrind's XML says of the program's own memory. What X11, OpenGL or the graphics library lose by themselves is left out. */
record ValgrindReport(List<Block> lost, List<Block> reachable) {
    private static final Pattern ALLOCATOR = Pattern.compile(".*/(vgpreload_[^/]*|libc[.-][^/]*)");
    private static final Pattern SYSTEM = Pattern.compile("/(usr/)?lib(64)?/.*");
    private static final Pattern LIBRARY = Pattern.compile("mlx_int_.*|_?glfw.*|glad.*");

    /** @param stack the program's own functions that asked for it, the innermost first */
    record Block(long bytes, List<String> stack) {}

    /** Empty if Valgrind did not come to the end of its report. */
    static Optional<ValgrindReport> read(Path file) throws IOException {
        try {
            var factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            Element root = parser.parse(file.toFile()).getDocumentElement();
            return Optional.of(
                    new ValgrindReport(blocks(root, "Leak_DefinitelyLost"), blocks(root, "Leak_StillReachable")));
        } catch (SAXException | FileNotFoundException cutShort) {
            return Optional.empty();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Block> blocks(Element root, String kind) {
        return all(root, "error")
                .filter(error -> text(error, "kind").equals(kind))
                .flatMap(error -> {
                    List<Element> frames = all(error, "frame")
                            .dropWhile(frame ->
                                    ALLOCATOR.matcher(text(frame, "obj")).matches())
                            .toList();
                    boolean own = !frames.isEmpty()
                            && !SYSTEM.matcher(text(frames.get(0), "obj")).matches()
                            && !LIBRARY.matcher(text(frames.get(0), "fn")).matches();
                    List<String> stack =
                            frames.stream().limit(4).map(ValgrindReport::place).toList();
                    return own
                            ? Stream.of(new Block(Long.parseLong(text(error, "leakedbytes")), stack))
                            : Stream.empty();
                })
                .sorted(Comparator.comparingLong(Block::bytes).reversed())
                .toList();
    }

    private static String place(Element frame) {
        String function = text(frame, "fn").isEmpty() ? "?" : text(frame, "fn");
        return text(frame, "file").isEmpty()
                ? function
                : function + " (" + text(frame, "file") + ":" + text(frame, "line") + ")";
    }

    private static Stream<Element> all(Element parent, String name) {
        NodeList nodes = parent.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
    }

    private static String text(Element parent, String name) {
        return all(parent, name).findFirst().map(Element::getTextContent).orElse("");
    }
}
