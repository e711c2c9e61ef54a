package dev.yendor.cli.scene;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.render.cub.Dialect;
import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Report;
import dev.yendor.render.cub.Strictness;
import dev.yendor.render.scene.DiskFiles;
import dev.yendor.render.scene.SceneOptions;
import dev.yendor.render.scene.SceneSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Check .cub scenes, and report every fault with its place.",
        footer = "%nExit status: 0 all are valid, 1 one is not, 2 a file is not there.")
public final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "SCENE.cub", description = "Scenes, or folders to search for them.")
    List<String> names;

    @Option(names = "--json", description = "Print one line of JSON for each file.")
    boolean json;

    @Option(names = "--no-textures", description = "Do not look for textures, sounds or later levels.")
    boolean noTextures;

    @Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @Option(names = "--lenient", description = "Read a scene as its author most likely meant it, with warnings.")
    boolean lenient;

    @Option(names = "--bonus", description = "The same as --dialect bonus.")
    boolean bonus;

    @Option(names = "--dialect", paramLabel = "D", description = "Insist on one of: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Dialect dialect;

    @Option(names = "--root", paramLabel = "DIR", description = "Look for textures from this folder only.")
    @Nullable
    Path root;

    @Override
    public Integer call() throws IOException {
        if (bonus && dialect != null && dialect != Dialect.BONUS) {
            throw new ParameterException(spec.commandLine(), "--bonus contradicts --dialect " + dialect);
        }
        if (root != null && !Files.isDirectory(root)) {
            throw new NoSuchFileException(root.toString());
        }
        var options = new SceneOptions(bonus ? Dialect.BONUS : dialect, false, false);
        DiskFiles disk = root == null ? DiskFiles.anywhere() : DiskFiles.from(root);
        PrintWriter out = spec.commandLine().getOut();
        int status = 0;
        for (String file : files()) {
            Report report = SceneSource.check(disk, file, options, Limits.DEFAULT, !noTextures, Strictness.of(lenient));
            boolean passes = report.valid() && (!strict || report.warnings().isEmpty());
            out.println(json ? asJson(file, report, passes) : asText(file, report, passes));
            status = Math.max(status, passes ? 0 : Files.exists(Path.of(file)) ? 1 : 2);
        }
        return status;
    }

    private List<String> files() throws IOException {
        List<String> files = new ArrayList<>();
        for (String name : names) {
            files.addAll(Files.isDirectory(Path.of(name)) ? scenesIn(Path.of(name)) : List.of(name));
        }
        return files;
    }

    private static List<String> scenesIn(Path folder) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> tree = Files.walk(real)) {
            List<String> scenes = tree.filter(path -> path.toString().endsWith(".cub") && Files.isRegularFile(path))
                    .map(path -> folder.resolve(real.relativize(path)).toString())
                    .sorted()
                    .toList();
            if (scenes.isEmpty()) {
                throw new BadInputException(Fault.of("no-scene", folder + ": the folder has no .cub file"));
            }
            return scenes;
        }
    }

    private static String asText(String file, Report report, boolean passes) {
        var diagnostics = new Diagnostics(file);
        return Stream.of(
                        report.errors().stream().map(fault -> diagnostics.describe("error", fault)),
                        report.warnings().stream().map(fault -> diagnostics.describe("warning", fault)),
                        Stream.of(file + ": " + (passes ? "valid (" + report.dialect() + ")" : "invalid")))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** Jackson's streaming writer starts in a fraction of the time that its mapper takes. */
    private static String asJson(String file, Report report, boolean passes) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("file", file);
            json.writeBooleanField("valid", passes);
            json.writeStringField("dialect", report.dialect().toString());
            write("errors", report.errors(), json);
            write("warnings", report.warnings(), json);
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void write(String name, List<Fault> faults, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(name);
        for (Fault fault : faults) {
            json.writeStartObject();
            json.writeStringField("code", fault.code());
            json.writeStringField("message", fault.message());
            if (fault.line() != null && fault.column() != null) {
                json.writeNumberField("line", fault.line());
                json.writeNumberField("column", fault.column());
            }
            if (fault.field() != null) {
                json.writeStringField("field", fault.field());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
