package dev.yendor.benchmarks.stack;

import dev.yendor.benchmarks.Figure;
import dev.yendor.benchmarks.Part;
import dev.yendor.benchmarks.soak.Footprint;
import dev.yendor.harness.Api;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Ranges of large archives, behind nginx, in heaps of 256 MiB. It needs {@code nginx}, {@code curl} and 10 GB of disk. */
public final class ResumePart implements Part {
    private static final long FOUR_GIB = 4L << 30;
    private static final int LARGE_FRAMES = 720;

    /** A plain {@code proxy_pass}, which speaks HTTP/1.0 to the gateway. */
    private static final String NGINX = """
            daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
            http {
              access_log off;
              client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
              server { listen 127.0.0.1:%d; location / { proxy_pass %s; } }
            }
            """;

    @Override
    public String name() {
        return "resume";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<Figure> measure() throws Exception {
        try (Stack stack = new Stack(Map.of(), "--services=render", "--heap", "256m").up()) {
            int port = Scratch.ports();
            Path conf = Files.writeString(
                    stack.data().resolve("nginx.conf"),
                    NGINX.formatted(port, stack.api().url()));
            Process nginx = new ProcessBuilder(
                            "nginx", "-e", "stderr", "-p", stack.data().toString(), "-c", conf.toString())
                    .inheritIO()
                    .start();
            try {
                var farm = new Farm(new Api("http://127.0.0.1:" + port));
                Scratch.until("nginx", 30, () -> farm.api().get("/v1/version").has("version"));
                List<Figure> figures = new ArrayList<>(overFourGiB(stack, farm));
                figures.addAll(aMillionFrames(farm));
                return figures;
            } finally {
                nginx.destroy();
            }
        }
    }

    private static List<Figure> overFourGiB(Stack stack, Farm farm) throws Exception {
        String job = farm.submit(
                "{'shots': [{'scene': '%s', 'random': {'count': %d}}], 'width': 1920, 'height': 1080, 'format': 'bmp'}"
                        .formatted(farm.scene(Farm.HALL), LARGE_FRAMES));
        farm.succeeded(job);
        File file = stack.data().resolve("frames.zip").toFile();
        var curl = new ProcessBuilder(
                        "curl",
                        "-fsS",
                        "-C",
                        "-",
                        "-o",
                        file.toString(),
                        farm.api().url() + job + "/archive")
                .inheritIO();
        for (long cut : List.of(FOUR_GIB / 4, FOUR_GIB)) {
            Process download = curl.start();
            while (download.isAlive() && file.length() <= cut) {
                Thread.sleep(1);
            }
            download.destroyForcibly().waitFor();
        }
        long kept = file.length();
        int status = curl.start().waitFor();
        farm.api().send("DELETE", job, null).expect(204);
        return List.of(
                new Figure("The archive", file.length() / 1048576.0, "MiB", "over 4096", file.length() > FOUR_GIB),
                new Figure(
                        "Where curl was killed for the second time",
                        kept / 1048576.0,
                        "MiB",
                        "over 4096",
                        kept > FOUR_GIB && kept < file.length()),
                Figure.none("The exit status of the last curl", status),
                Figure.none("Files that are missing or damaged", LARGE_FRAMES + 1 - soundFiles(file)),
                Figure.of(
                        "The gateway's resident memory afterwards",
                        Footprint.residentMiB(stack.handle("gateway")),
                        "MiB"));
    }

    private static int soundFiles(File file) throws IOException {
        int sound = 0;
        try (var zip = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    in.transferTo(OutputStream.nullOutputStream());
                    sound += in.getChecksum().getValue() == entry.getCrc() ? 1 : 0;
                }
            }
        }
        return sound;
    }

    private static List<Figure> aMillionFrames(Farm farm) {
        String job = farm.random(farm.scene(Farm.HALL), 1_000_000, 8, 8);
        farm.succeeded(job);
        double measuring =
                seconds(() -> farm.api().send("HEAD", job + "/archive", null).expect(200));
        double end = seconds(() -> farm.api()
                .with("Range", "bytes=-1000")
                .send("GET", job + "/archive", null)
                .expect(206));
        double whole = seconds(() -> Scratch.run(
                List.of("curl", "-fsS", "-o", "/dev/null", farm.api().url() + job + "/archive")));
        return List.of(
                Figure.of("Measuring the archive of a million frames, once", measuring, "s"),
                Figure.of("Its last 1,000 bytes", 1000 * end, "ms"),
                Figure.atMost("That against the whole download", end / whole, 0.05));
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
