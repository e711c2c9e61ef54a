package dev.yendor.gateway.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.contracts.service.Service;
import dev.yendor.gateway.proxy.ServiceCalls;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The tool that runs an Intcode program. It gives the end of the output, where answers usually are. */
final class IntcodeTool {
    private static final int MOST_OUTPUTS = 200;
    private static final int LONGEST_TEXT = 6000;

    /** {@code output} has the last of the {@code outputs}. */
    private record Run(
            String status,
            List<Long> output,
            long outputs,
            String text,
            long steps,
            @Nullable JsonNode fault,
            @Nullable JsonNode warnings) {
        Run shortened() {
            String cut = outputs > output.size() ? "[cut to the last " + output.size() + " outputs]\n" : "";
            return new Run(
                    status,
                    output.subList(Math.max(0, output.size() - MOST_OUTPUTS), output.size()),
                    outputs,
                    text.contains("\n") ? cut + text : "",
                    steps,
                    fault == null || fault.isNull() ? null : fault,
                    warnings == null || warnings.isNull() ? null : warnings);
        }

        String inWords() {
            return status + " after " + steps + " steps." + (fault == null ? "" : " " + fault)
                    + (warnings == null ? "" : "\nWarnings: " + warnings)
                    + (outputs > output.size()
                            ? "\nThe last " + output.size() + " of " + outputs + " outputs: "
                            : "\nOutput: ")
                    + output + (text.isEmpty() ? "" : "\nAs text:\n" + text);
        }
    }

    private IntcodeTool() {}

    static CompletableFuture<ToolResult> run(ServiceCalls calls, JsonNode arguments) {
        ObjectNode request = arguments.<ObjectNode>deepCopy().put("lastOutputs", LONGEST_TEXT);
        return calls.post(Service.INTCODE.path() + "/runs", request, Run.class)
                .thenApply(Run::shortened)
                .thenApply(run -> new ToolResult(run.inWords(), run, null));
    }
}
