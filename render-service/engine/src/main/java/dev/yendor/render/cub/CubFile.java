package dev.yendor.render.cub;

import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.input.Text;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code .cub} file as read, valid or not. Reading goes on past a fault, so that all of them are reported. */
public final class CubFile {
    private final Findings findings;
    private final Dialect dialect;
    private final Legend legend;
    private final Header header;
    private final Optional<Level> level;
    private final BitSet guessedLines;

    CubFile(
            Dialect dialect,
            Legend legend,
            Header header,
            Optional<Level> level,
            Findings findings,
            BitSet guessedLines) {
        this.dialect = dialect;
        this.legend = legend;
        this.header = header;
        this.level = level;
        this.findings = findings;
        this.guessedLines = guessedLines;
    }

    /** Lines are taken one at a time, since a file of very short ones would be many times its size as a list. */
    private CubFile(Iterator<String> lines, Dialect dialect, Limits limits) {
        this.dialect = dialect;
        findings = new Findings();
        guessedLines = new BitSet();
        legend = new Legend(dialect);
        var elements = new HeaderReader(dialect, limits, legend, findings);
        var map = new MapReader(legend, limits, findings);
        int gap = 0;
        for (int number = 1; lines.hasNext() && !findings.isSwamped(); number++) {
            var line = new Line(lines.next(), number);
            String keyword = line.word();
            Element element = Element.named(keyword);
            if (keyword.isEmpty()) {
                gap = gap == 0 && map.hasRows() ? line.number() : gap;
            } else if (element != null && element.isIn(dialect)) {
                if (map.hasRows()) {
                    findings.error(line.fault(0, "map-not-last", keyword + " comes after the map, which must be last"));
                }
                elements.read(element, line);
            } else if (map.hasRows() || legend.startsMap(line.text())) {
                if (gap > 0) {
                    findings.error(Fault.at(gap, 1, "map-split", "an empty line splits the map"));
                }
                gap = 0;
                map.add(line);
            } else if (!findings.isFull("unknown-element")) {
                findings.error(line.fault(0, "unknown-element", whyUnknown(keyword)));
            }
        }
        header = elements.finish();
        level = map.finish(dialect, header);
    }

    /** @param dialect the one to insist on, or null to tell it from the file's elements */
    public static CubFile read(byte[] bytes, @Nullable Dialect dialect, Limits limits) {
        return read(bytes, dialect, limits, Strictness.STRICT);
    }

    public static CubFile read(byte[] bytes, @Nullable Dialect dialect, Limits limits, Strictness strictness) {
        if (bytes.length > limits.cubBytes()) {
            throw new BadInputException(Fault.of(
                    "map-too-large",
                    "the file is larger than any map within the limit of " + limits.mapSide() + " by "
                            + limits.mapSide() + " cells"));
        }
        String text = Text.decode(bytes);
        var strict = new CubFile(text.lines().iterator(), dialect == null ? dialectOf(text) : dialect, limits);
        if (strictness == Strictness.STRICT || strict.level.isPresent()) {
            return strict;
        }
        CubFile lenient =
                new LenientReader(strict.dialect, limits).read(text.lines().iterator());
        if (lenient.level.isPresent() && lenient.report().warnings().isEmpty()) {
            Fault lifted = strict.report().errors().get(0);
            lenient.findings.warn(new Fault(
                    "lenient-character", "passed over: " + lifted.message(), lifted.line(), lifted.column(), null));
        }
        return lenient;
    }

    /** Checks a file without looking for its textures. */
    public static Report check(byte[] bytes, @Nullable Dialect dialect, Limits limits, Strictness strictness) {
        try {
            Report report = read(bytes, dialect, limits, strictness).report();
            boolean isLifted = !report.valid()
                    && strictness == Strictness.STRICT
                    && read(bytes, dialect, limits, Strictness.LENIENT).level.isPresent();
            return isLifted ? report.offeringLeniency() : report;
        } catch (BadInputException refusal) {
            return new Report(false, requireNonNullElse(dialect, Dialect.MODERN), refusal.faults(), List.of());
        }
    }

    public Report report() {
        return findings.report(dialect);
    }

    /** Absent if the file has an error. */
    public Optional<Level> level() {
        return level;
    }

    /** As much of the header as could be read. */
    public Header header() {
        return header;
    }

    /** Whether lenient reading only guessed that this names a file. */
    public boolean isGuess(Reference reference) {
        return guessedLines.get(reference.line());
    }

    /** The tile of each map character, by its code. */
    public List<Tile> legend() {
        return List.of(legend.table());
    }

    private static Dialect dialectOf(String text) {
        Set<Element> elements = text.lines()
                .map(line -> Element.named(new Line(line, 0).word()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        if (elements.contains(Element.BONUS)) {
            return Dialect.BONUS;
        }
        return elements.contains(Element.R) || elements.contains(Element.S) ? Dialect.CLASSIC : Dialect.MODERN;
    }

    private String whyUnknown(String keyword) {
        if (Element.named(keyword) != null) {
            boolean isClassic = keyword.equals("R") || keyword.equals("S") || keyword.equals("BONUS");
            return keyword + " is not an element of the " + dialect + " dialect"
                    + (isClassic ? "" : "; it needs a BONUS line, or --bonus");
        }
        String capitals = keyword.toUpperCase(Locale.ROOT);
        String hint = Stream.of(Element.values())
                .filter(element -> element.isIn(dialect) && isMisspelt(capitals, element.name()))
                .reduce((shorter, longer) -> longer)
                .map(element -> "; did you mean '" + element + (capitals.equals(element.name()) ? "'?" : " '?"))
                .orElse("");
        return Line.quote(keyword) + " is not an element" + hint;
    }

    /** Whether a word is the keyword with its value, or a colon, run into it. */
    private static boolean isMisspelt(String word, String keyword) {
        return word.startsWith(keyword)
                && (word.length() == keyword.length() || !Character.isLetter(word.charAt(keyword.length())));
    }
}
