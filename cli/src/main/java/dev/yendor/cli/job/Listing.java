package dev.yendor.cli.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import java.io.IOException;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options and the printing that every list has. */
final class Listing {
    private static final int PAGE = 1000;

    @Option(names = "--limit", description = "How many to show. Default: ${DEFAULT-VALUE}.")
    int limit = 50;

    @Option(names = "--json", description = "Print each as a line of JSON.")
    boolean json;

    /** @param path ends in {@code ?} or {@code &} */
    void print(Gateway gateway, String path, String header, Function<JsonNode, String> row) throws IOException {
        if (!json) {
            System.out.println(header);
        }
        String cursor = "";
        for (int left = limit; left > 0; left -= PAGE) {
            JsonNode page = gateway.get(path + "limit=" + Math.min(left, PAGE) + cursor);
            page.path("items")
                    .forEach(item -> System.out.println(
                            json ? item.toString() : row.apply(item).replaceAll("\\p{Cntrl}", " ")));
            if (!page.path("next").isTextual()) {
                return;
            }
            cursor = "&cursor=" + Gateway.escape(page.path("next").asText());
        }
    }
}
