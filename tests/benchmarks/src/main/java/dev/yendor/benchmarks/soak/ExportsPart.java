package dev.yendor.benchmarks.soak;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipInputStream;

/** One owner runs as many exports at once as its share allows, in heaps of 256 MiB, while another asks for pictures. */
public final class ExportsPart implements Part {
    private static final int AT_ONCE = 24;
    private static final int FRAMES = 10_000;
    private static final String EXPORTER = "the-key-of-the-exporter";
    private static final String OTHER = "the-key-of-the-other-owner";

    private final AtomicInteger broken = new AtomicInteger();
    private final List<Long> millis = new ArrayList<>();

    @Override
    public String name() {
        return "exports";
    }

    /** The soak run includes it. */
    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws Exception {
        Path data = Scratch.folder();
        Path keys = Files.writeString(data.resolve("keys"), "exporter:" + EXPORTER + "\nother:" + OTHER + "\n");
        try (Stack stack =
                new Stack(data, Map.of(), "--services=render", "--heap", "256m", "--api-keys", keys.toString()).up()) {
            Api exporter = stack.api().withKey(EXPORTER);
            Api other = stack.api().withKey(OTHER);
            String picture =
                    Farm.SCENES + "/" + new Farm(other).scene(Farm.HALL) + "/frame?width=640&height=360&heading=";
            String job = render(new Farm(exporter));
            ProcessHandle service = stack.handle("render-service");
            other.send("GET", picture + 0, null).expect(200);

            List<Double> peaks = new ArrayList<>();
            for (String format : List.of("coco", "zip", "coco")) {
                String archive = job + "/archive?format=" + format + "&to=" + (FRAMES - 1);
                peaks.add(burst(
                        exporter,
                        archive,
                        service,
                        () -> other.send("GET", picture + millis.size() % 360, null)
                                .expect(200)));
            }
            long stopping = System.nanoTime();
            service.destroy();
            service.onExit().join();
            double stop = (System.nanoTime() - stopping) / 1e9;
            long slowest = Collections.max(millis);
            return List.of(
                    Figure.none("Of " + 3 * AT_ONCE + " exports, those that were not whole", broken.get()),
                    Figure.of("The render service's resident memory, at most, in the first burst", peaks.get(0), "MiB"),
                    Figure.atMost("The same in the last burst, against the first", peaks.get(2) / peaks.get(0), 1.2),
                    new Figure(
                            "The slowest of another owner's " + millis.size() + " pictures",
                            slowest,
                            "ms",
                            "under 1000",
                            slowest < 1000),
                    new Figure("Stopping the service afterwards", stop, "s", "under its time-out of 10", stop < 10));
        }
    }

    private static String render(Farm farm) {
        String scene = farm.api()
                .post(Farm.SCENES, "{'generate': {'seed': 1, 'furnished': true}}")
                .path("id")
                .asText();
        String job = farm.submit(
                "{'shots': [{'scene': '%s', 'random': {'count': %d}}], 'width': 96, 'height': 72, 'layers': ['color', 'instances']}"
                        .formatted(scene, 2 * FRAMES));
        farm.succeeded(job);
        return job;
    }

    /** Returns the service's peak memory. */
    private double burst(Api exporter, String archive, ProcessHandle service, Runnable picture) throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(AT_ONCE);
        List<Future<Long>> sums = IntStream.range(0, AT_ONCE)
                .mapToObj(n -> clients.submit(() -> checksum(exporter, archive, n == 0)))
                .toList();
        clients.shutdown();
        double peak = 0;
        do {
            long start = System.nanoTime();
            picture.run();
            millis.add((System.nanoTime() - start) / 1_000_000);
            peak = Math.max(peak, Footprint.residentMiB(service));
        } while (!clients.awaitTermination(200, TimeUnit.MILLISECONDS));
        for (Future<Long> sum : sums) {
            broken.addAndGet(sum.get() >= 0 && sum.get().equals(sums.get(0).get()) ? 0 : 1);
        }
        return peak;
    }

    /** -1 if the archive is refused or cut off. One client also unpacks its copy, and the others' must equal that. */
    private static long checksum(Api exporter, String archive, boolean unpack) {
        HttpResponse<InputStream> reply = exporter.open(archive);
        try (var in = new CheckedInputStream(reply.body(), new CRC32())) {
            var zip = new ZipInputStream(new BufferedInputStream(in, 1 << 16));
            int files = 0;
            while (unpack && zip.getNextEntry() != null) {
                files++;
            }
            in.transferTo(OutputStream.nullOutputStream());
            return reply.statusCode() == 200 && (!unpack || files > 2 * FRAMES)
                    ? in.getChecksum().getValue()
                    : -1;
        } catch (IOException cut) {
            return -1;
        }
    }
}
