package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The largest jobs, with every heap capped at 256 MiB. It needs {@code unzip}, and 15 GB of disk. */
public final class ScalePart implements Part {
    private static final double GIB = 1 << 30;

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public List<Figure> measure() throws IOException {
        try (Stack stack = new Stack(Map.of(), "--heap", "256m").up()) {
            var farm = new Farm(stack.api());
            String scene = farm.scene(Farm.HALL);
            List<ProcessHandle> processes = Stream.of("kafka", "gateway", "render-service", "render-worker-1")
                    .map(stack::handle)
                    .toList();
            List<Figure> figures = new ArrayList<>();

            farm.succeeded(smallFrames(farm, scene, 100_000));
            long start = System.nanoTime();
            farm.succeeded(smallFrames(farm, scene, 100_000));
            double tenth = secondsSince(start);
            start = System.nanoTime();
            String million = smallFrames(farm, scene, 1_000_000);
            figures.add(Figure.of("Accepting a job of 1,000,000 frames", secondsSince(start) * 1000, "ms"));
            farm.succeeded(million);
            figures.add(
                    Figure.atMost("Its time a frame against a job of 100,000", secondsSince(start) / 10 / tenth, 1.2));
            figures.add(
                    Figure.of("Its three-layer archive, which unzip -t accepts", checkArchive(stack, million), "GiB"));

            // Photographic noise is absent from built-in textures, so BMP is the sure way past 4 GiB.
            String huge = farm.submit(
                    "{'shots': [{'scene': '%s', 'tour': {'frames': 720}}], 'width': 1920, 'height': 1080, 'format': 'bmp'}"
                            .formatted(scene));
            farm.succeeded(huge);
            figures.add(Figure.of("An archive past 4 GiB, which unzip -t accepts", checkArchive(stack, huge), "GiB"));

            String film = farm.random(scene, 20_000, 1920, 1080);
            farm.succeeded(film);
            figures.add(Figure.of(
                    "The archive of 20,000 frames of 1080p, which unzip -t accepts", checkArchive(stack, film), "GiB"));
            if (!processes.stream().allMatch(ProcessHandle::isAlive)) {
                throw new IllegalStateException("A process died, and was restarted");
            }
            return figures;
        }
    }

    private static String smallFrames(Farm farm, String scene, int frames) {
        return farm.submit(
                "{'shots': [{'scene': '%s', 'random': {'count': %d}}], 'width': 32, 'height': 24, 'layers': ['color', 'depth', 'labels']}"
                        .formatted(scene, frames));
    }

    private static double checkArchive(Stack stack, String job) throws IOException {
        Path zip = stack.data().resolve("archive.zip");
        try (InputStream in = stack.api().open(job + "/archive").body()) {
            long bytes = Files.copy(in, zip);
            stack.api().send("DELETE", job, null);
            Scratch.run(List.of("unzip", "-tq", zip.toString()));
            return bytes / GIB;
        } finally {
            Files.deleteIfExists(zip);
        }
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
