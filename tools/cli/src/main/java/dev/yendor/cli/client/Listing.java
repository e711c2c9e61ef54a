package dev.yendor.cli.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options and the printing that every list has. */
public final class Listing {
    private static final int PAGE = 1000;

    @Option(names = "--limit", description = "How many to show. Default: ${DEFAULT-VALUE}.")
    int limit = 50;

    @Option(names = "--json", description = "Print each as a line of JSON.")
    boolean json;

    /** The items are kept whole, for {@code --json}. */
    private record Page(List<JsonNode> items, @Nullable String next) {}

    /** @param path ends in {@code ?} or {@code &} */
    public <T> void print(Gateway gateway, String path, String header, Class<T> type, Function<T, String> row)
            throws IOException {
        if (!json) {
            System.out.println(header);
        }
        String cursor = "";
        for (int left = limit; left > 0; left -= PAGE) {
            Page page = gateway.get(path + "limit=" + Math.min(left, PAGE) + cursor, Page.class);
            for (JsonNode item : page.items) {
                System.out.println(
                        json
                                ? item.toString()
                                : row.apply(Gateway.JSON.treeToValue(item, type))
                                        .replaceAll("\\p{Cntrl}", " "));
            }
            if (page.next == null) {
                return;
            }
            cursor = "&cursor=" + Gateway.escape(page.next);
        }
    }
}
