package dev.yendor.render.scene;

import static java.util.Objects.requireNonNull;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Exactly the files that a scene uses, under names by which it finds them again, and which of them is the scene. */
public record Bundle(String entry, Upload upload) {

    /** A path written in the file {@code from}, and the file that it was found to be. */
    record Link(String from, String path, String to) {}

    /** Gives each file on disk the name that its path has when followed from the scene's own folder. */
    static Bundle ofDisk(String entry, List<Link> links, Function<String, byte[]> content) {
        // The scene starts deep enough for every ../ to stay inside; the depth that was not needed is cut off below.
        int climbs = links.stream()
                .mapToInt(link -> link.path().split("\\.\\./", -1).length - 1)
                .sum();
        String top = "_/".repeat(Math.min(climbs, 256));
        String start =
                Upload.resolve(top, Upload.fileName(entry.replace('\\', '/'))).orElseThrow();
        Map<String, String> placeOf = new HashMap<>(Map.of(entry, start));
        Map<String, String> fileAt = new HashMap<>(Map.of(start, entry));
        for (Link link : links) {
            String folder = Upload.folderOf(requireNonNull(placeOf.get(link.from())));
            String place = Upload.resolve(folder, link.path()).orElse("");
            String holder = fileAt.computeIfAbsent(place, free -> link.to());
            if (place.isEmpty() || !Arrays.equals(content.apply(holder), content.apply(link.to()))) {
                throw new BadInputException(
                        Fault.of("bad-path", "'" + link.path() + "' cannot be given a place of its own in an upload"));
            }
            placeOf.putIfAbsent(link.to(), place);
        }
        while (!fileAt.keySet().stream().allMatch(startsWith(top))) {
            top = top.substring(2);
        }
        int cut = top.length();
        Map<String, byte[]> files = new HashMap<>();
        fileAt.forEach((place, file) -> files.put(place.substring(cut), content.apply(file)));
        return new Bundle(start.substring(cut), new Upload(files));
    }

    private static Predicate<String> startsWith(String prefix) {
        return name -> name.startsWith(prefix);
    }
}
