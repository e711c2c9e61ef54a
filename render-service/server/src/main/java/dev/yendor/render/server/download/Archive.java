package dev.yendor.render.server.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.render.raycast.Label;
import dev.yendor.render.server.schedule.JobSpec;

/**
 * A download that can be measured, and then served in ranges.
 *
 * @param tag the same for the same bytes, and different for any others
 * @param workingBytes the memory that a run of its writer takes
 */
record Archive(
        JobSpec job, String tag, String mediaType, String fileName, long workingBytes, ArchiveOutput.Writer writer) {
    /** Raise it whenever the same frames come to give other bytes. {@code ArchiveTest} notices when they do. */
    static final int REVISION = 1;

    private static final int TAG_LENGTH = 32;

    /** The forms that it takes. */
    enum Kind {
        ZIP(".zip"),
        WEBDATASET(".tar"),
        COCO("-coco.zip"),
        YOLO("-yolo.zip"),
        YOLO_SEG("-yolo-seg.zip");

        private final String ending;

        Kind(String ending) {
            this.ending = ending;
        }
    }

    /** @throws BadInputException if the frames lack a layer that this kind takes */
    static Archive of(Kind kind, DoneFrames frames, String card, Masks masks) {
        ArchiveOutput.Writer writer = switch (kind) {
            case ZIP -> new FramesZip(frames, card, null);
            case COCO -> new FramesZip(frames, card, new CocoAnnotations(frames, card, masks));
            case WEBDATASET -> new WebDataset(frames, card);
            case YOLO -> new YoloZip(frames, card, null);
            case YOLO_SEG -> new YoloZip(frames, card, masks);
        };
        String identity = REVISION + " " + kind + " " + frames.identity() + " " + Label.names() + " " + card;
        boolean isTar = kind == Kind.WEBDATASET;
        JobSpec job = frames.source.job();
        return new Archive(
                job,
                Hashes.sha256Hex(identity.getBytes(UTF_8)).substring(0, TAG_LENGTH),
                isTar ? "application/x-tar" : "application/zip",
                job.id() + kind.ending,
                frames.workingBytes()
                        + (kind == Kind.COCO || kind == Kind.YOLO_SEG ? Masks.bytesFor(frames.output) : 0),
                writer);
    }
}
