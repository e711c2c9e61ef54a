package dev.yendor.e2e.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.harness.Cli;
import dev.yendor.harness.Scratch;
import dev.yendor.harness.Stack;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in the hands of the real readers: {@code ffprobe}, and the Python that {@code YENDOR_PYTHON} names. */
@Tag("external")
class LoadersTest {
    @TempDir
    Path folder;

    private Cli render(String arguments) {
        return Stack.shared().cli(folder, ("render " + arguments).split(" ")).succeeded();
    }

    private String run(String... command) {
        return Cli.run(new ProcessBuilder(command).directory(folder.toFile()))
                .succeeded()
                .out()
                .strip();
    }

    private String python(String script) {
        return run(
                System.getenv().getOrDefault("YENDOR_PYTHON", "python3"),
                Scratch.project()
                        .resolve("python/tests/loaders")
                        .resolve(script)
                        .toString());
    }

    @Test
    void webdatasetReadsTheShardsOfARolloutWhoseActionsReplayInGymnasium() {
        Cli run = render(
                "--task defend --difficulty 3 --rollouts 2 --steps 450 --policy noisy --layers color,depth,instances --shard-size 400 -o runs.tar");
        assertThat(run.out()).isEqualTo("900 frames: runs-{000000..000002}.tar\n");
        assertThat(python("read_webdataset.py")).isEqualTo("900");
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
