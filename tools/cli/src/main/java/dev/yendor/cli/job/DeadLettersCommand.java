package dev.yendor.cli.job;

import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.Listing;
import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import java.util.List;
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

    private record DeadLetter(String id, String topic, String cause) {}

    @Command(description = "List them, newest first, with their causes.")
    void list(@Mixin ServerOptions server, @Mixin Listing listing) throws IOException {
        listing.print(
                server.connect(),
                LETTERS + "?",
                ROW.formatted("ID", "TOPIC", "CAUSE"),
                DeadLetter.class,
                letter -> ROW.formatted(letter.id, letter.topic, letter.cause));
    }

    @Command(description = "Put records back on their topics.")
    void retry(@Mixin ServerOptions server, @Parameters(paramLabel = "ID", arity = "1..*") List<String> ids)
            throws IOException {
        Gateway gateway = server.connect();
        for (String id : ids) {
            System.out.println(id + " is back on "
                    + gateway.post(LETTERS + "/" + Gateway.escape(id) + "/retry", DeadLetter.class).topic);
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
