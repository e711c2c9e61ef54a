package dev.yendor.intcode.server;

import static dev.yendor.http.Roles.USER;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.assembly.Listing;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** The assembler and the disassembler. */
@Path("/v1/intcode")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Intcode")
@Unaudited
public class AssemblyResource {
    private static final int BYTES_A_CHARACTER = 50;
    private static final long MOST_BYTES = 512L * Assembler.MOST_CELLS;

    private final IntcodeRunner runner;
    private final Call call;

    record IntcodeSource(String source) {}

    record IntcodeText(String program) {}

    record Disassembly(
            String source,

            @Schema(description = "The same, with addresses")
            List<Listing.Line> lines) {}

    AssemblyResource(IntcodeRunner runner, Call call) {
        this.runner = runner;
        this.call = call;
    }

    @POST
    @Path("assemblies")
    @RolesAllowed(USER)
    @Operation(summary = "Assemble a program", description = "A 422 has the line and column of each fault.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"source\": \"in [x]\\nmul [x], 2, [x]\\nout [x]\\nhlt\\nx: data 0\"}"))
    public IntcodeText assemble(IntcodeSource request) {
        return runner.perform(IntcodeRunner.Kind.ASSEMBLY, call, context -> {
            context.keep(Math.min(MOST_BYTES, (long) BYTES_A_CHARACTER * request.source.length()));
            return new IntcodeText(BadInputException.under("source", () -> Assembler.assemble(request.source))
                    .toString());
        });
    }

    @POST
    @Path("disassemblies")
    @RolesAllowed(USER)
    @Operation(
            summary = "Disassemble a program",
            description =
                    "What control can reach becomes instructions, and the rest data. It assembles to the same program.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"program\": \"3,0,102,2,0,0,4,0,99\"}"))
    public Disassembly disassemble(IntcodeText request) {
        return runner.perform(IntcodeRunner.Kind.ASSEMBLY, call, context -> {
            Listing listing = context.disassemble(context.program(request.program), 0);
            return new Disassembly(listing.source(), listing.lines());
        });
    }
}
