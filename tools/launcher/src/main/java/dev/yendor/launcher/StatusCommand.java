package dev.yendor.launcher;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor status}. */
@Command(name = "status", description = "Show the processes that 'up' started. Exits with 1 unless all are ready.")
public final class StatusCommand implements Callable<Integer> {
    @Mixin
    DataFolder data;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    record Status(@Nullable String url, List<Row> processes) {}

    record Row(String name, long pid, int port, boolean ready) {}

    @Override
    public Integer call() throws IOException {
        Status status = data.processList()
                .map(processList -> new Status(
                        processList.url(),
                        processList.processes().stream().map(this::row).toList()))
                .orElse(new Status(null, List.of()));
        if (json) {
            System.out.println(DataFolder.JSON.writeValueAsString(status));
        } else if (status.url() == null) {
            System.out.println("Nothing is running from " + data.path() + ".");
        } else {
            System.out.printf("%s%n%n%-20s %8s %6s  %s%n", status.url(), "NAME", "PID", "PORT", "STATE");
            status.processes()
                    .forEach(row -> System.out.printf(
                            "%-20s %8d %6d  %s%n",
                            row.name(), row.pid(), row.port(), row.ready() ? "ready" : "not ready"));
        }
        return status.url() != null && status.processes().stream().allMatch(Row::ready) ? 0 : 1;
    }

    private Row row(DataFolder.ProcessEntry member) {
        return new Row(
                member.name(),
                member.pid(),
                member.port(),
                data.process(member.pid()).isPresent() && Probe.isReady(member));
    }
}
