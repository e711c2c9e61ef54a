package dev.yendor.render.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.CubFile;
import dev.yendor.render.cub.Cue;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Element;
import dev.yendor.render.cub.Findings;
import dev.yendor.render.cub.Level;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Reference;
import dev.yendor.render.cub.Report;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.sound.BuiltinSounds;
import dev.yendor.render.sound.Clip;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scene whose text is valid and whose files are all found and measured, with no texture decoded yet. It knows what
 * decoding will cost, so that the memory can be reserved first. A bonus scene includes the levels that follow it.
 */
public final class SceneSource {
    private static final int MOST_LEVELS = 32;

    private final Survey survey;
    private final Strictness strictness;
    private final List<Chapter> chapters = new ArrayList<>();

    private SceneSource(SceneFiles files, String entry, SceneOptions options, Limits limits, Strictness strictness) {
        this.strictness = strictness;
        survey = new Survey(files);
        chapters.add(new Chapter(entry, text(entry, () -> survey.read(entry)), survey, options, limits, strictness));
        Optional<String> next = chapters.get(0).findNext(survey);
        while (next.isPresent()) {
            Chapter last = chapters.get(chapters.size() - 1);
            try {
                byte[] text = survey.read(next.get());
                if (chapters.size() == MOST_LEVELS) {
                    last.refuseNext("too-many-levels", "is past the limit of " + MOST_LEVELS + " levels");
                    return;
                }
                if (chapters.stream().map(Chapter::name).toList().contains(next.get())) {
                    last.refuseNext("level-loop", "has already been played by then");
                    return;
                }
                chapters.add(new Chapter(next.get(), text, survey, options, limits, strictness));
                next = chapters.get(chapters.size() - 1).findNext(survey);
            } catch (IOException | BadInputException failure) {
                last.refuseNext("level-missing", "cannot be read: " + failure.getMessage());
                return;
            }
        }
    }

    /** @throws BadInputException with every fault of the scene */
    public static SceneSource open(SceneFiles files, String entry, SceneOptions options, Limits limits) {
        return open(files, entry, options, limits, Strictness.STRICT);
    }

    /** @throws BadInputException with every fault of the scene */
    public static SceneSource open(
            SceneFiles files, String entry, SceneOptions options, Limits limits, Strictness strictness) {
        var source = new SceneSource(files, entry, options, limits, strictness);
        if (!source.report().valid()) {
            // The memory for large pictures has not been reserved yet, so their faults wait for the next attempt.
            source.chapters.stream()
                    .filter(chapter -> chapter.workingBytes() < 16 << 20)
                    .forEach(Chapter::verify);
            throw new BadInputException(source.verdict(files, options, limits).errors());
        }
        return source;
    }

    /** A scene of one file, whose textures are all built in. */
    public static SceneSource ofText(String cub, Limits limits) {
        return open(new Upload(Map.of("scene.cub", cub.getBytes(UTF_8))), "scene.cub", SceneOptions.DEFAULT, limits);
    }

    /** The verdict on a scene and, if {@code withFiles}, on every file that it names. */
    public static Report check(
            SceneFiles files,
            String entry,
            SceneOptions options,
            Limits limits,
            boolean withFiles,
            Strictness strictness) {
        try {
            if (!withFiles) {
                return CubFile.check(
                        text(entry, () -> files.read(entry, limits.cubBytes())), options.dialect(), limits, strictness);
            }
            var source = new SceneSource(files, entry, options, limits, strictness);
            source.chapters.forEach(Chapter::verify);
            return source.verdict(files, options, limits);
        } catch (BadInputException refusal) {
            return new Report(
                    false, requireNonNullElse(options.dialect(), Dialect.MODERN), refusal.faults(), List.of());
        }
    }

    private interface Reading {
        byte[] bytes() throws IOException;
    }

    private static byte[] text(String entry, Reading reading) {
        if (!entry.endsWith(".cub")) {
            throw new BadInputException(Fault.of("bad-extension", "the name of a scene must end in .cub"));
        }
        try {
            return reading.bytes();
        } catch (IOException failure) {
            throw new BadInputException(
                    Fault.of("scene-unreadable", "the scene cannot be read: " + failure.getMessage()));
        }
    }

    /** The first level. */
    public Level level() {
        return chapters.get(0).level();
    }

    /** Every level, in the order of play. */
    public List<Level> levels() {
        return chapters.stream().map(Chapter::level).toList();
    }

    public List<Fault> warnings() {
        return report().warnings();
    }

    public Bundle bundle() {
        return survey.bundle(chapters.get(0).name());
    }

    /** The memory that this source holds: its files and its maps. */
    public long bytes() {
        return survey.bytesRead()
                + levels().stream().mapToLong(level -> level.grid().cells()).sum();
    }

    /** The memory that a decoded level holds, at most. */
    public long decodedBytes() {
        return chapters.stream().mapToLong(Chapter::decodedBytes).max().orElseThrow();
    }

    /** The memory needed only while decoding or verifying, beyond the result. */
    public long workingBytes() {
        return chapters.stream().mapToLong(Chapter::workingBytes).max().orElseThrow();
    }

    /**
     * Proves that every texture of every level decodes, holding one at a time.
     *
     * @throws BadInputException naming each that does not
     */
    public void verify() {
        chapters.forEach(Chapter::verify);
        if (!report().valid()) {
            throw new BadInputException(report().errors());
        }
    }

    /** @throws BadInputException if a texture is damaged past its header */
    public Scene decode() {
        return decode(0);
    }

    public Scene decode(int level) {
        return chapters.get(level).decode();
    }

    /** What a level plays for a cue. */
    public Clip sound(int level, Cue cue) {
        Reference own = chapters.get(level).level().header().sounds().get(cue);
        return own == null
                ? BuiltinSounds.named(cue.toString())
                : chapters.get(level).sound(own);
    }

    public Optional<Clip> music(int level) {
        return Optional.ofNullable(chapters.get(level).level().header().paths().get(Element.MUSIC))
                .map(chapters.get(level)::sound);
    }

    /** The report, which says so if lenient reading would lift a refusal. */
    private Report verdict(SceneFiles files, SceneOptions options, Limits limits) {
        Report report = report();
        // Leniency is about the text, so a fault of a file stays.
        boolean isLifted = !report.valid()
                && strictness == Strictness.STRICT
                && chapters.stream().noneMatch(Chapter::hasFileErrors)
                && isValidWhenLenient(files, options, limits);
        return isLifted ? report.offeringLeniency() : report;
    }

    private boolean isValidWhenLenient(SceneFiles files, SceneOptions options, Limits limits) {
        try {
            return new SceneSource(files, chapters.get(0).name(), options, limits, Strictness.LENIENT)
                    .report()
                    .valid();
        } catch (BadInputException refusal) {
            return false;
        }
    }

    private Report report() {
        var all = new Findings();
        chapters.forEach(chapter -> chapter.addFaultsTo(all, chapter == chapters.get(0)));
        return all.report(chapters.get(0).dialect());
    }
}
