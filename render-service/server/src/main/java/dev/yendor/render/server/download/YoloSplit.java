package dev.yendor.render.server.download;

import dev.yendor.render.server.plan.Plan;
import dev.yendor.render.server.plan.RolloutSpec;
import dev.yendor.render.server.plan.ShotSpec;
import java.util.HashMap;
import java.util.Map;

/**
 * Which frames are held out for validation. Views of one scene resemble each other, so whole scenes are: one in five, from
 * the second on. A stage, or a run of a task, counts as a scene. The split is of the whole job, so its shards agree.
 */
final class YoloSplit {
    private static final int ONE_IN = 5;

    private final Plan plan;
    private final int frames;

    /** For each shot, the number of its first scene. */
    private final long[] firstScenes;

    private long scenes;

    YoloSplit(Plan plan, int frames) {
        this.plan = plan;
        this.frames = frames;
        firstScenes = new long[plan.shots().size()];
        Map<String, Long> numbers = new HashMap<>();
        for (int i = 0; i < firstScenes.length; i++) {
            ShotSpec shot = plan.shots().get(i);
            String stored = shot.shownScene();
            firstScenes[i] = stored == null ? scenes : numbers.computeIfAbsent(stored, id -> scenes);
            if (firstScenes[i] == scenes) {
                RolloutSpec rollouts = shot.rollouts();
                scenes += rollouts == null || stored != null ? 1 : rollouts.count();
            }
        }
    }

    /** @param run which of its shot's runs the frame is of, or 0 */
    boolean isHeldOut(int frame, int run) {
        if (scenes == 1) {
            return frame > 0 && frame >= frames - Math.max(1, frames / ONE_IN);
        }
        int shot = plan.shotOf(frame);
        boolean runsHaveOwnLevels = plan.shots().get(shot).shownScene() == null;
        return (firstScenes[shot] + (runsHaveOwnLevels ? run : 0)) % ONE_IN == 1;
    }

    String describe() {
        return scenes == 1
                ? "The job has one scene, so val is its last fifth of frames, and will score higher than a new scene would."
                : "Of the job's " + scenes + " scenes, one in five is in val, and has no frame in train.";
    }
}
