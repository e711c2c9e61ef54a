package dev.yendor.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.job.Download;
import dev.yendor.cli.job.RemoteJob;
import dev.yendor.cli.job.SceneUpload;
import dev.yendor.cli.launch.Home;
import dev.yendor.render.scene.SceneOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Renders a walk through an example scene on the farm. */
final class RenderAct implements Act {
    private static final String SCENE = "examples/palace.cub";
    private static final int FRAMES = 200;
    private static final int FPS = 25;

    @Override
    public void play(Gateway gateway, Path folder) throws IOException {
        System.out.println("Render: a walk through " + SCENE + ", by way of the gateway, Kafka and a worker");
        String scene = SceneUpload.read(Home.path().resolve(SCENE).toString(), SceneOptions.DEFAULT)
                .send(gateway);
        var shot = Map.of("scene", scene, "tour", Map.of("frames", FRAMES));
        RemoteJob job = RemoteJob.submit(
                gateway,
                Map.of(
                        "shots",
                        List.of(shot),
                        "width",
                        640,
                        "height",
                        360,
                        "layers",
                        List.of("color", "depth", "labels"),
                        "tags",
                        List.of("demo")));
        JsonNode state = job.watch();
        job.requireSuccess(state);
        new Download(job, folder.resolve("frames")).fetch(state, FPS);
        new Download(job, folder.resolve("tour.gif")).fetch(state, FPS);
        System.out.println("  " + FRAMES + " frames with depth and labels: " + folder.resolve("frames"));
        System.out.println("  the same as an animation: " + folder.resolve("tour.gif"));
    }
}
