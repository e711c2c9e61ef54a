package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code yendor dead-letters}. */
@Command(
        name = "dead-letters",
        description = "List and retry the Kafka records that could not be processed.",
        synopsisSubcommandLabel = "COMMAND")
public final class DeadLettersCommand {
    private static final String LETTERS = "/v1/render/dead-letters";
    private static final String ROW = "%-18s  %-24s  %s";

    @Command(description = "List them, newest first, with their causes.")
    void list(@Mixin ServerOptions server, @Mixin Listing listing) throws IOException {
        listing.print(
                server.connect(),
                LETTERS + "?",
                ROW.formatted("ID", "TOPIC", "CAUSE"),
                letter -> ROW.formatted(
                        letter.path("id").asText(),
                        letter.path("topic").asText(),
                        letter.path("cause").asText()));
    }

    @Command(description = "Put records back on their topics.")
    void retry(@Mixin ServerOptions server, @Parameters(paramLabel = "ID", arity = "1..*") List<String> ids)
            throws IOException {
        Gateway gateway = server.connect();
        for (String id : ids) {
            System.out.println(id + " is back on "
                    + gateway.post(LETTERS + "/" + Gateway.escape(id) + "/retry", Map.of())
                            .path("topic")
                            .asText());
        }
    }

    @Command(description = "Take records off the list.")
    void discard(@Mixin ServerOptions server, @Parameters(paramLabel = "ID", arity = "1..*") List<String> ids)
            throws IOException {
        Gateway gateway = server.connect();
        for (String id : ids) {
            gateway.delete(LETTERS + "/" + Gateway.escape(id));
        }
    }
}
