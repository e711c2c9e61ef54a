package dev.yendor.cli.demo;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.job.Download;
import dev.yendor.cli.job.JobRequest;
import dev.yendor.cli.job.JobState;
import dev.yendor.cli.job.RemoteJob;
import dev.yendor.cli.job.SceneUpload;
import dev.yendor.launcher.Home;
import dev.yendor.render.scene.SceneOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Renders a walk through an example scene on the farm. */
final class RenderDemo implements DemoStep {
    private static final String SCENE = "examples/palace.cub";
    private static final int FRAMES = 200;
    private static final int FPS = 25;

    @Override
    public void run(Gateway gateway, Path folder) throws IOException {
        System.out.println("Render: a walk through " + SCENE + ", by way of the gateway, Kafka and a worker");
        String scene = SceneUpload.read(Home.path().resolve(SCENE).toString(), SceneOptions.DEFAULT)
                .send(gateway);
        var shot = new JobRequest.Shot(scene, null, new JobRequest.Tour(FRAMES), null, null);
        RemoteJob job = RemoteJob.submit(
                gateway,
                new JobRequest(
                        List.of(shot),
                        640,
                        360,
                        "png",
                        List.of("color", "depth", "labels"),
                        0,
                        List.of("demo"),
                        null,
                        null));
        JobState state = job.watch();
        job.requireSuccess(state);
        new Download(folder.resolve("frames"), FPS).fetch(job, state);
        new Download(folder.resolve("tour.gif"), FPS).fetch(job, state);
        System.out.println("  " + FRAMES + " frames with depth and labels: " + folder.resolve("frames"));
        System.out.println("  the same as an animation: " + folder.resolve("tour.gif"));
    }
}
