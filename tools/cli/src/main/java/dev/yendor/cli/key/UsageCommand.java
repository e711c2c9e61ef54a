package dev.yendor.cli.key;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor usage}. */
@Command(name = "usage", description = "Show what you have used of each quota, and of the render farm.")
public final class UsageCommand implements Callable<Integer> {
    private static final String ROW = "%-20s  %-18s  %-9s  %17s  %17s  %5s%n";

    @Mixin
    ServerOptions server = new ServerOptions();

    @Option(names = "--owner", description = "For an admin: another owner, or '*' for all.")
    @Nullable
    String owner;

    @Option(names = "--json", description = "Print each row as a line of JSON.")
    boolean json;

    private record Row(
            String owner,
            String service,
            String resource,
            BigDecimal used,
            @Nullable Long limit) {
        void print() {
            System.out.printf(
                    ROW,
                    owner,
                    resource,
                    service,
                    used.toPlainString(),
                    limit == null ? "" : limit,
                    limit == null || limit == 0 ? "" : Math.round(100 * used.doubleValue() / limit) + "%");
        }
    }

    private record Rows(List<Row> items) {}

    @Override
    public Integer call() throws IOException {
        List<Row> rows = server.connect().actingFor(owner).get("/v1/usage", Rows.class).items;
        if (json) {
            for (Row row : rows) {
                System.out.println(Gateway.JSON.writeValueAsString(row));
            }
        } else {
            System.out.printf(ROW, "OWNER", "RESOURCE", "SERVICE", "USED", "LIMIT", "FULL");
            rows.forEach(Row::print);
        }
        return 0;
    }
}
