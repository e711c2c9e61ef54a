package dev.yendor.render.server.farm;

import dev.yendor.render.server.RenderLimits;
import dev.yendor.render.server.storage.Blobs;
import dev.yendor.store.Database;
import dev.yendor.store.UsageQuery;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Who uses the farm: the rows of {@code GET /v1/usage}, and gauges for the largest owners, which are the same on every replica. */
@Singleton
final class OwnerMeters implements UsageQuery.Provider {
    private static final int MOST_OWNERS = 50;

    /** Stands for all the owners past the largest. No owner can have this name. */
    private static final String OTHERS = "(other)";

    private final Database database;
    private final RenderLimits limits;
    private final UsageQuery stored;
    private final MultiGauge frames;
    private final MultiGauge seconds;
    private final MultiGauge bytes;
    private final MultiGauge byteLimits;

    OwnerMeters(Database database, RenderLimits limits, Blobs blobs, MeterRegistry meters) {
        this.database = database;
        this.limits = limits;
        stored = limits.frameQuota().usage();
        frames = MultiGauge.builder("yendor.owner.frames").register(meters);
        seconds = MultiGauge.builder("yendor.owner.render.seconds").register(meters);
        bytes = MultiGauge.builder("yendor.owner.stored.bytes").register(meters);
        byteLimits = MultiGauge.builder("yendor.owner.stored.limit.bytes").register(meters);
        blobs.folder().map(Path::toFile).ifPresent(folder -> {
            Gauge.builder("yendor.store.free.bytes", folder::getUsableSpace).register(meters);
            Gauge.builder("yendor.store.total.bytes", folder::getTotalSpace).register(meters);
        });
    }

    @Override
    public List<UsageQuery> usage() {
        return List.of(stored, limits.sceneCount(), limits.unfinishedJobCount(), WorkTotals.FRAMES, WorkTotals.SECONDS);
    }

    /** One step of its loop. */
    boolean look() {
        show(frames, largest(WorkTotals.FRAMES));
        show(seconds, largest(WorkTotals.SECONDS));
        Map<String, Double> storing = largest(stored);
        show(bytes, storing);
        show(
                byteLimits,
                storing.keySet().stream()
                        .filter(owner -> !owner.equals(OTHERS))
                        .collect(Collectors.toMap(owner -> owner, owner -> (double) stored.most(owner))));
        return false;
    }

    /** Where there is a limit, the largest are those who are nearest to theirs. */
    private Map<String, Double> largest(UsageQuery query) {
        Map<String, Double> shown = new HashMap<>();
        database.read(sql -> query.run(sql, null)).entrySet().stream()
                .sorted(Comparator.comparingDouble(use -> -use.getValue().doubleValue() / query.most(use.getKey())))
                .forEachOrdered(use -> shown.merge(
                        shown.size() < MOST_OWNERS ? use.getKey() : OTHERS,
                        use.getValue().doubleValue(),
                        Double::sum));
        return shown;
    }

    private static void show(MultiGauge gauge, Map<String, Double> byOwner) {
        gauge.register(
                byOwner.entrySet().stream()
                        .map(value -> MultiGauge.Row.of(Tags.of("owner", value.getKey()), value.getValue()))
                        .toList(),
                true);
    }
}
