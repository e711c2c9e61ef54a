package dev.yendor.render.server.farm;

import dev.yendor.bus.KafkaProbe;
import dev.yendor.render.server.Channels;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the partitions that chunks are sent to. A farm has partitions for the most workers that it may ever have. Filling
 * them all would put a long queue before a few workers, and a small job would wait behind it.
 */
final class Lanes {
    private Lanes() {}

    /** Of each worker's partitions, one for each chunk that it takes at once. While no worker has any, all of them. */
    static List<Integer> of(List<KafkaProbe.Member> workers, int partitions) {
        List<Integer> lanes = workers.stream()
                .flatMap(worker -> worker.partitions().stream()
                        .sorted()
                        .limit(Channels.chunksAtOnce(worker.client()).orElse(partitions)))
                .filter(partition -> partition < partitions)
                .distinct()
                .sorted()
                .toList();
        return lanes.isEmpty() ? IntStream.range(0, partitions).boxed().toList() : lanes;
    }
}
