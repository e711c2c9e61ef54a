package dev.yendor.render.server.download;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.ProblemException;
import dev.yendor.http.StreamedReply;
import dev.yendor.render.animation.Animation;
import dev.yendor.render.image.Format;
import dev.yendor.render.raycast.Layer;
import dev.yendor.render.server.farm.JobRow;
import dev.yendor.render.server.job.Jobs;
import dev.yendor.render.server.plan.NotUnderstoodException;
import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.plan.Plans;
import dev.yendor.render.server.scene.EnumNames;
import dev.yendor.render.server.schedule.JobSpec;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.runtime.admission.CpuPool;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Checks what is asked of a job's results, for a download or a link to one. No frame is read until the download is sent. */
@Singleton
final class Downloads {
    static final String ARCHIVE_FORMAT = "zip";
    static final String ANIMATION_FORMAT = "gif";
    static final int FPS = 25;

    private static final int SMALL_PICTURE = 256 * 1024;

    private final Call call;
    private final DownloadReply reply;
    private final Jobs jobs;
    private final Plans plans;
    private final Blobs blobs;
    private final ChunkRepairs repairs;
    private final CpuPool cpu;

    /** A request that has been found sound. */
    interface Download {
        Response send() throws IOException;
    }

    Downloads(Call call, DownloadReply reply, Jobs jobs, Plans plans, Blobs blobs, ChunkRepairs repairs, CpuPool cpu) {
        this.call = call;
        this.reply = reply;
        this.jobs = jobs;
        this.plans = plans;
        this.blobs = blobs;
        this.repairs = repairs;
        this.cpu = cpu;
    }

    Download frame(JobRow job, int n, @Nullable String layer) throws IOException {
        if (n < 0 || n >= job.frames()) {
            throw new ProblemException(404, "not-found", "The job's frames are 0 to " + (job.frames() - 1) + ".");
        }
        DoneFrames done = select(job, n, n, oneLayer(job, layer));
        Format format = done.output.spec(done.layers.get(0)).format();
        StreamingOutput picture =
                out -> done.each(frame -> frame.picture(done.layers.get(0)).copyTo(out));
        return () -> {
            if (done.count() == 0) {
                throw new ProblemException(
                        404,
                        "frame-not-done",
                        "Frame " + n + " is not done. The job's status is "
                                + job.status().word() + ".");
            }
            long length = done.largestPicture();
            if (length > SMALL_PICTURE) {
                return reply.stream(
                                format.mediaType(), n + "." + format.extension(), done.workingBytes(), length, picture)
                        .build();
            }
            var whole = new ByteArrayOutputStream();
            picture.write(whole);
            return Response.ok(whole.toByteArray(), format.mediaType())
                    .header("Cache-Control", "private, max-age=3600")
                    // A browser must not show it from its cache to whoever comes after a sign-out.
                    .header("Vary", "Cookie, Authorization")
                    .build();
        };
    }

    Download archive(JobRow job, @Nullable Integer from, @Nullable Integer to, @Nullable String layers, String format)
            throws IOException {
        Archive.Kind kind = EnumNames.parse("format", format, List.of(Archive.Kind.values()));
        List<Layer> all = layersOf(job);
        List<Layer> chosen = layers == null
                ? all
                : Stream.of(layers.split(",", -1))
                        .map(word -> EnumNames.parse("layers", word.strip(), all))
                        .distinct()
                        .sorted()
                        .toList();
        if (layers != null && chosen.size() > 1 && (kind == Archive.Kind.YOLO || kind == Archive.Kind.YOLO_SEG)) {
            throw new BadInputException(Fault.in("layers", "bad-value", "A YOLO archive holds only the color layer."));
        }
        DoneFrames done = select(job, from, to, chosen);
        Archive archive = Archive.of(kind, done, card(done), masks());
        return () -> job.status().isUnfinished() ? reply.unmeasured(archive).build() : reply.measured(archive);
    }

    Download manifest(JobRow job, @Nullable Integer from, @Nullable Integer to) throws IOException {
        DoneFrames done = select(job, from, to, layersOf(job));
        return json("manifest.json", done.workingBytes(), Manifest.of(done, card(done)));
    }

    Download annotations(JobRow job, @Nullable Integer from, @Nullable Integer to) throws IOException {
        DoneFrames done = select(job, from, to, layersOf(job));
        return json(
                "annotations.json",
                done.workingBytes() + Masks.bytesFor(done.output),
                new CocoAnnotations(done, card(done), masks()));
    }

    private Download json(String name, long workingBytes, JsonOutput.Document document) {
        return () -> reply.stream(
                        MediaType.APPLICATION_JSON,
                        name,
                        workingBytes,
                        StreamedReply.UNKNOWN_LENGTH,
                        out -> ArchiveOutput.whole(archive -> document.writeTo(archive, archive), out))
                .build();
    }

    Download animation(
            JobRow job, String format, int fps, @Nullable String layer, @Nullable Integer from, @Nullable Integer to)
            throws IOException {
        Animation.Kind kind = EnumNames.parse("format", format, List.of(Animation.Kind.values()));
        DoneFrames done = select(job, from, to, oneLayer(job, layer));
        var animation = new AnimationWriter(done, kind, fps, cpu, call);
        return () -> {
            if (done.count() == 0) {
                throw ProblemException.conflict(
                        "frame-not-done",
                        "No frame is done yet. The job's status is "
                                + job.status().word() + ".");
            }
            return reply.stream(
                            kind.mediaType(),
                            job.id() + (layer == null ? "" : "-" + done.layers.get(0)) + "." + format,
                            animation.bytesNeeded(),
                            StreamedReply.UNKNOWN_LENGTH,
                            animation::write)
                    .build();
        };
    }

    private Masks masks() {
        return new Masks(cpu, call.caller().leaseholder());
    }

    private static String card(DoneFrames done) {
        return Card.of(done.source.job().id(), done.source.job().frames(), done.source.plan());
    }

    private static List<Layer> layersOf(JobRow job) {
        return job.parsedDetails().output().layers();
    }

    private static List<Layer> oneLayer(JobRow job, @Nullable String word) {
        return List.of(word == null ? layersOf(job).get(0) : EnumNames.parse("layer", word, layersOf(job)));
    }

    private DoneFrames select(JobRow job, @Nullable Integer from, @Nullable Integer to, List<Layer> layers)
            throws IOException {
        int first = requireNonNullElse(from, 0);
        int last = Math.min(requireNonNullElse(to, Integer.MAX_VALUE), job.frames() - 1);
        if (first < 0 || first > last) {
            throw new BadInputException(Fault.in(
                    "from",
                    "out-of-range",
                    "The range must be within the job's frames, 0 to " + (job.frames() - 1)
                            + ", and 'from' may not be after 'to'."));
        }
        BitSet chunks = jobs.doneChunks(job.id(), first / job.chunkFrames(), last / job.chunkFrames());
        repairs.requireWhole(job.id(), chunks);
        JobSpec order = job.order();
        return new DoneFrames(
                new DoneFrames.Source(blobs, order, plan(job), chunks, chunk -> repairs.report(order, chunk)),
                layers,
                first,
                last);
    }

    private Plan plan(JobRow job) throws IOException {
        try {
            return plans.load(job.owner(), job.id());
        } catch (NotUnderstoodException later) {
            throw ProblemException.unavailable(
                    "later-release", "The job needs a newer server: " + later.getMessage() + ".");
        } catch (NoSuchFileException | ZipException lost) {
            throw ProblemException.conflict(
                    "frames-lost", "The job's plan is damaged or missing in the frame store. Submit the job again.");
        }
    }
}
