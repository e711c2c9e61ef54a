package dev.yendor.intcode.server;

import static dev.yendor.http.Roles.ADMIN_FOR_OTHERS;
import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.Page;
import dev.yendor.http.RequestJson;
import dev.yendor.intcode.assembly.Assembler;
import dev.yendor.intcode.assembly.Listing;
import dev.yendor.intcode.vm.Status;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.hibernate.validator.constraints.Range;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Stored machines. */
@Path(MachinesResource.PATH)
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Intcode")
public class MachinesResource {
    static final String PATH = "/v1/intcode/machines";

    private static final int USUAL_COUNT = 256;

    private final Machines machines;
    private final MachineStore store;
    private final Call call;

    record MemoryReply(long from, List<Word> values) {}

    record MachineListing(long instructionPointer, List<Listing.Line> lines) {}

    record MachineFork() {}

    private record Cells(
            @Range(max = Long.MAX_VALUE - IntcodeLimits.MOST_ADDRESSES, message = "It is from 0 to {max}.")
            long from,

            @Range(max = IntcodeLimits.MOST_ADDRESSES, message = "It is from 0 to {max}.")
            int count) {}

    MachinesResource(Machines machines, MachineStore store, Call call) {
        this.machines = machines;
        this.store = store;
        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(summary = "Start a machine", description = "As a run, but the machine is stored wherever it stops.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"program\": \"3,20,1,20,21,21,4,21,1105,1,0\", \"input\": [5]}"))
    @APIResponse(
            responseCode = "201",
            description = "The run so far, with the machine's `id`",
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = RunReply.class)))
    public RestResponse<RunReply> create(RunRequest request) {
        RunReply reply = machines.create(call, request);
        return created(requireNonNull(reply.id()), reply);
    }

    @GET
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "List machines", description = "Newest first.")
    public Page<MachineSummary> list(
            @QueryParam("status") @Parameter(description = RunReply.STATUSES) @Nullable String status,
            @QueryParam("limit") @Nullable Integer limit,
            @QueryParam("cursor") @Nullable String cursor) {
        return store.list(call.owner(), status == null ? null : named(status), cursor, Page.size(limit));
    }

    @GET
    @Path("{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Read a machine", description = "Its status and registers.")
    public MachineSummary read(@PathParam("id") String id) {
        return store.find(call.owner(), id).summary();
    }

    @POST
    @Path("{id}/resume")
    @RolesAllowed(USER)
    @Operation(
            summary = "Resume a machine",
            description = "Breakpoints and watches hold for this request only. The instruction at which a breakpoint"
                    + " stopped the machine is run by the next resume.")
    @RequestBody(
            required = false,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"input\": [1, 2], \"breakpoints\": [6]}"))
    @APIResponse(responseCode = "200", description = "The new output, and the steps since the start")
    @APIResponse(responseCode = "409", description = "`machine-halted`, or `machine-busy`")
    public RunReply resume(@PathParam("id") String id, ResumeRequest request) {
        return machines.resume(call, id, request);
    }

    @POST
    @Path("{id}/forks")
    @RolesAllowed(USER)
    @Operation(summary = "Fork a machine", description = "A new, independent machine in the same state.")
    @RequestBody(required = false, content = @Content(mediaType = MediaType.APPLICATION_JSON, example = "{}"))
    @APIResponse(
            responseCode = "201",
            description = "The new machine",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = MachineSummary.class)))
    public RestResponse<MachineSummary> fork(@PathParam("id") String id, MachineFork nothing) {
        MachineSummary fork = machines.fork(call, id);
        return created(fork.id(), fork);
    }

    @GET
    @Path("{id}/memory")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Read a machine's memory", description = "Up to 10,000 cells; by default the first 256.")
    public MemoryReply memory(
            @PathParam("id") String id,
            @QueryParam("from") @Nullable Long from,
            @QueryParam("count") @Nullable Integer count,
            @QueryParam("numbersAsStrings") @Nullable Boolean numbersAsStrings) {
        Cells cells =
                RequestJson.checked(new Cells(requireNonNullElse(from, 0L), requireNonNullElse(count, USUAL_COUNT)));
        long[] values = machines.inspect(
                call,
                id,
                (context, machine) -> LongStream.range(cells.from, cells.from + cells.count)
                        .map(machine::read)
                        .toArray());
        return new MemoryReply(cells.from, Word.list(values, Boolean.TRUE.equals(numbersAsStrings)));
    }

    @GET
    @Path("{id}/disassembly")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(
            summary = "Disassemble a machine",
            description = "Its memory as it is now, following control from address 0 and from the instruction pointer.")
    public MachineListing disassembly(@PathParam("id") String id) {
        return machines.inspect(call, id, (context, machine) -> {
            long pointer = machine.instructionPointer();
            return new MachineListing(
                    pointer,
                    context.disassemble(machine.memory(Assembler.MOST_CELLS), pointer)
                            .lines());
        });
    }

    @DELETE
    @Path("{id}")
    @RolesAllowed({USER, ADMIN_FOR_OTHERS})
    @Operation(summary = "Delete a machine", description = "Its forks stay.")
    public void delete(@PathParam("id") String id) {
        store.delete(call.owner(), id);
    }

    private static <T> RestResponse<T> created(String id, T reply) {
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, reply)
                .header("Location", PATH + "/" + id)
                .build();
    }

    private static Status named(String name) {
        return Arrays.stream(Status.values())
                .filter(status -> status.toString().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException(Fault.in("status", "bad-status", "It is " + RunReply.STATUSES + ".")));
    }
}
