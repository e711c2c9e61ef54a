package dev.yendor.e2e.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Api;
import dev.yendor.harness.Cli;
import dev.yendor.harness.Farm;
import dev.yendor.harness.Manual;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in the hands of the real readers: {@code ffprobe}, and the Python that {@code YENDOR_PYTHON} names. */
@Tag("external")
class LoadersTest {
    private static final String PYTHON = System.getenv().getOrDefault("YENDOR_PYTHON", "python3");

    @TempDir
    Path folder;

    /** The package as pip installs it, with the jars that have just been built. */
    @TempDir
    static Path packages;

    @BeforeAll
    static void installThePackage() {
        var pip = new ProcessBuilder(
                PYTHON,
                "-m",
                "pip",
                "install",
                "--quiet",
                "--no-index",
                "--no-deps",
                "--no-build-isolation",
                "--target",
                packages.toString(),
                Scratch.project().resolve("python").toString());
        pip.environment().put("YENDOR_NO_BUILD", "1");
        Cli.run(pip).succeeded();
    }

    private Cli render(String arguments) {
        return Stack.shared().cli(folder, ("render " + arguments).split(" ")).succeeded();
    }

    private String run(String... command) {
        return Cli.run(new ProcessBuilder(command).directory(folder.toFile()))
                .succeeded()
                .out()
                .strip();
    }

    private String python(String script, String... arguments) {
        var command = new ProcessBuilder(
                PYTHON,
                Scratch.project()
                        .resolve("python/tests/loaders")
                        .resolve(script)
                        .normalize()
                        .toString());
        command.command().addAll(List.of(arguments));
        command.environment().put("PYTHONPATH", packages.toString());
        command.environment().put("YENDOR_URL", Stack.shared().api().url());
        return Cli.run(command.directory(folder.toFile())).succeeded().out().strip();
    }

    @Test
    void webdatasetReadsTheShardsOfARolloutWhoseActionsReplayInGymnasium() {
        Cli run = render(
                "--task defend --difficulty 3 --rollouts 2 --steps 450 --policy noisy --layers color,depth,instances --shard-size 400 -o runs.tar");
        assertThat(run.out()).isEqualTo("900 frames: runs-{000000..000002}.tar\n");
        assertThat(python("read_webdataset.py")).isEqualTo("900");
        assertThat(python("../../examples/load_batch.py")).startsWith("(32, 64, 64, 3) uint16 ");
    }

    @Test
    void theExamplesOfThePageOnPythonRunAndAScenesRolloutsReplayInGymnasium() throws IOException {
        Manual page = Manual.page("python.md");
        Manual.run(
                        String.join("", page.blocks("sh")),
                        folder,
                        Map.of("YENDOR_URL", Stack.shared().api().url()))
                .succeeded();
        Path examples = Files.writeString(folder.resolve("page.py"), String.join("", page.blocks("python")));

        python(examples.toString());
        assertThat(python("read_walks.py")).isEqualTo("400");
    }

    @Test
    void webdatasetAndHuggingFaceLoadEveryLayerAsItIsStored() {
        var farm = new Farm(Stack.shared().api());
        String empty = farm.scene(Farm.HALL.replace('2', '0'));
        String furnished = farm.api()
                .post(Farm.SCENES, "{'generate': {'seed': 4, 'furnished': true}}")
                .path("id")
                .asText();
        String job = farm.submit("""
                {'shots': [{'scene': '%s', 'tour': {'frames': 10}}, {'scene': '%s', 'random': {'count': 10}}],
                 'layers': ['color', 'depth', 'labels', 'instances']}""".formatted(empty, furnished));
        String download = "jobs download " + job.substring(Farm.JOBS.length() + 1);
        for (String out : List.of(" -o views.tar --shard-size 10", " -o views")) {
            Stack.shared().cli(folder, (download + out).split(" ")).succeeded();
        }

        assertThat(python("read_every_layer.py")).isEqualTo("20\n10\n20");
    }

    @Test
    void thePythonClientRendersStreamsFromLinksAndPlays() {
        assertThat(python("use_client.py", Scratch.project().resolve("examples").toString()))
                .isEqualTo("done");
    }

    @Test
    void theNightlyPipelineOfTheDocsRuns() throws IOException {
        assertThat(Scratch.project().resolve("docs/pipelines.md"))
                .content()
                .contains(Files.readString(Scratch.project().resolve("examples/nightly.py")));

        String link = python("../../../examples/nightly.py");

        assertThat(folder).isDirectoryContaining("glob:**/nightly-*.zip");
        new Api(link).send("HEAD", "", null).expect(200);
    }

    @Test
    void theExampleBotPlaysItsEntry() {
        Api api = Stack.shared().api();
        String contest = "/v1/contests/"
                + api.post(
                                "/v1/contests",
                                "{'name': 'for the bot', 'games': [{'game': 'amulet', 'count': 2, 'maxTurns': 100}]}")
                        .path("id")
                        .asText();
        String key =
                api.post(contest + "/entries", "{'name': 'bot'}").path("key").asText();

        assertThat(python("../../../examples/contest_bot.py", key).lines())
                .hasSize(2)
                .allMatch(line -> line.contains("won after"));
    }

    @Test
    void pycocotoolsReadsMasksThatEqualTheInstancesLayer() {
        render("--furnished --random 30 --size 97x71 --coco -o coco.zip");
        assertThat(Integer.parseInt(python("read_coco.py"))).isGreaterThan(60);
    }

    @Test
    void pillowAndFfmpegReadAJpegAsThePictureThatThePngHolds() {
        for (String format : List.of("png", "jpeg")) {
            render("--furnished --random 4 --size 333x251 --format " + format + " -o " + format);
        }
        assertThat(python("read_jpeg.py").lines().map(Double::valueOf))
                .as("each decoder's PSNR for each frame")
                .hasSize(8)
                .allMatch(decibels -> decibels > 27);
    }

    @Test
    void aVideoOfAnOddSizeIsH264() {
        render("--generate 1 --tour 10 --size 161x121 -o tour.mp4");
        assertThat(run(
                        "ffprobe",
                        "-v",
                        "error",
                        "-show_entries",
                        "stream=codec_name,width,height,pix_fmt,nb_frames",
                        "-of",
                        "csv=p=0",
                        "tour.mp4"))
                .isEqualTo("h264,162,122,yuv420p,10");
    }

    @Test
    void withoutFfmpegNothingIsDone() {
        Path built = Scratch.project().resolve("tools/cli/target");
        var command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        built.resolve("cli.jar") + ":" + built.resolve("lib") + "/*",
                        "dev.yendor.cli.Yendor",
                        "render",
                        "--generate",
                        "1",
                        "-o",
                        "tour.mp4")
                .directory(folder.toFile());
        command.environment().put("PATH", folder.toString());
        Cli run = Cli.run(command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("there is no ffmpeg on the PATH");
        assertThat(folder).isEmptyDirectory();
    }
}
