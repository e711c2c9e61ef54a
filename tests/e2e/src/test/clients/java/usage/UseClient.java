package usage;

import java.io.File;
import java.nio.file.Files;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.JobsApi;
import org.openapitools.client.api.RogueApi;
import org.openapitools.client.api.ScenesApi;
import org.openapitools.client.model.CommandsRequest;
import org.openapitools.client.model.GameStatus;
import org.openapitools.client.model.JobRequest;
import org.openapitools.client.model.JobStatus;
import org.openapitools.client.model.NewRogueGame;
import org.openapitools.client.model.RogueMode;
import org.openapitools.client.model.Shot;
import org.openapitools.client.model.TourShot;

/** Uses a generated Java client. Run it with {@code -ea}, and the arguments SERVER SCENE.zip SCENE.cub. */
public final class UseClient {
    public static void main(String[] args) throws Exception {
        var api = new ApiClient();
        api.updateBaseUri(args[0]);
        var scenes = new ScenesApi(api);
        var jobs = new JobsApi(api);
        var rogue = new RogueApi(api);

        String scene = upload(scenes, args[1]);
        assert upload(scenes, args[2]).equals(scene);

        var shot = new Shot().scene(scene).tour(new TourShot().frames(3));
        String job = jobs.submitJob(new JobRequest().addShotsItem(shot).width(32).height(24), null).getId();
        var read = JobsApi.APIReadJobRequest.newBuilder().id(job).build();
        for (JobStatus status; (status = jobs.readJob(read).getStatus()) != JobStatus.SUCCEEDED; Thread.sleep(100)) {
            assert status == JobStatus.QUEUED || status == JobStatus.RUNNING : status;
        }
        File frame = jobs.downloadFrame(JobsApi.APIDownloadFrameRequest.newBuilder().id(job).n(2).build());
        assert Files.readAllBytes(frame.toPath())[1] == 'P';
        File archive = jobs.downloadArchive(JobsApi.APIDownloadArchiveRequest.newBuilder().id(job).build());
        assert Files.readAllBytes(archive.toPath())[1] == 'K';
        jobs.deleteJob(job, null);

        var quest = rogue.startRogueGame(new NewRogueGame().mode(RogueMode.QUEST), null);
        assert quest.getState().getMap().size() == 21;
        String game = quest.getId();
        var win = new CommandsRequest().commands(rogue.getRogueHint(game, null).getCommands());
        assert rogue.playRogueCommands(game, win, null).getStatus() == GameStatus.WON;
        rogue.deleteRogueGame(game, null);
    }

    /** This library sends a file only in a form. */
    private static String upload(ScenesApi scenes, String file) throws Exception {
        return scenes.storeSceneFromForm(ScenesApi.APIStoreSceneFromFormRequest.newBuilder()
                        .files(List.of(new File(file)))
                        .build())
                .getId();
    }
}
