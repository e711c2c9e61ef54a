package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose jobs. A job must match all that are given. */
final class JobFilterOptions {
    @Option(
            names = "--status",
            split = ",",
            paramLabel = "STATUS",
            description = "Only jobs with this status, or with any of several.")
    @Nullable
    List<String> statuses;

    @Option(names = "--tag", paramLabel = "TAG", description = "Only jobs with this tag, or with all of several.")
    @Nullable
    List<String> tags;

    @Option(names = "--created-after", paramLabel = "TIME", description = "Such as 2030-01-31T18:00:00Z.")
    @Nullable
    String createdAfter;

    @Option(names = "--created-before", paramLabel = "TIME", description = "The same.")
    @Nullable
    String createdBefore;

    /** The body of a bulk change. */
    record Selection(
            @Nullable List<String> tags,
            @Nullable List<String> statuses,
            @Nullable String createdAfter,
            @Nullable String createdBefore,
            boolean dryRun) {}

    boolean anyGiven() {
        return Stream.of(statuses, tags, createdAfter, createdBefore).anyMatch(Objects::nonNull);
    }

    Selection selection(boolean dryRun) {
        return new Selection(tags, statuses, createdAfter, createdBefore, dryRun);
    }

    /** Each parameter is followed by {@code &}. */
    String query() {
        return parameters("status", Stream.ofNullable(statuses).flatMap(List::stream))
                + parameters("tag", Stream.ofNullable(tags).flatMap(List::stream))
                + parameters("createdAfter", Stream.ofNullable(createdAfter))
                + parameters("createdBefore", Stream.ofNullable(createdBefore));
    }

    private static String parameters(String name, Stream<String> values) {
        return values.map(value -> name + "=" + Gateway.escape(value) + "&").collect(Collectors.joining());
    }
}
