package dev.yendor.cli.mcp;

import dev.yendor.cli.client.ServerOptions;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code yendor mcp}. */
@Command(
        name = "mcp",
        description = "Serve the MCP tools over standard input and output, for a desktop client.",
        footer = "%nIf no server is named or running, one is started, and stopped when input ends.")
public final class McpCommand implements Callable<Integer> {
    @Mixin
    ServerOptions server;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintStream protocol = System.out;
        // Any other line on standard output would break the protocol.
        System.setOut(System.err);
        new StdioBridge(server.connectOrStart(false), protocol).serve(System.in);
        return 0;
    }
}
