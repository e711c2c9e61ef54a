package dev.yendor.render.server.plan;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a worker needs to render any part of a job. It is written once, to the frame store.
 *
 * @param starts the number of each shot's first frame
 * @param version of the Yendor that planned it; absent in the oldest plans
 */
@JsonIgnoreProperties("crc32")
public record Plan(
        Output output,
        List<ShotSpec> shots,
        List<Integer> starts,
        @Nullable String version) {

    /** The index of the shot that has a frame. */
    public int shotOf(int frame) {
        int found = Collections.binarySearch(starts, frame);
        return found >= 0 ? found : -found - 2;
    }

    /**
     * Whether 0.1.0 planned a run of rollouts that ends at this frame. It did not store that such a frame truncates its
     * episode.
     */
    public boolean hasUnmarkedEndAt(int shot, int frame) {
        RolloutSpec rollouts = shots.get(shot).rollouts();
        return rollouts != null && "0.1.0".equals(version) && (frame - starts.get(shot) + 1) % rollouts.steps() == 0;
    }

    public Set<String> scenes() {
        return shots.stream()
                .map(ShotSpec::shownScene)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
