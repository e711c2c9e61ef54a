package dev.yendor.intcode.server;

import static dev.yendor.http.Roles.USER;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.http.Call;
import dev.yendor.http.Unaudited;
import dev.yendor.intcode.network.Cluster;
import dev.yendor.intcode.network.PacketNetwork;
import dev.yendor.intcode.network.Ring;
import dev.yendor.intcode.vm.Budget;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Copies of one program that talk to each other. Nothing is stored. */
@Path("/v1/intcode/networks")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Intcode")
@Unaudited
public class NetworksResource {
    private final IntcodeRunner runner;
    private final IntcodeLimits limits;
    private final Call call;

    record IntcodeNetwork(
            String program,

            @Schema(
                    description = "A machine for each number, which it reads first",
                    type = SchemaType.ARRAY,
                    implementation = Word.class)
            @Nullable
            List<Long> ring,

            @Schema(
                    description = "What a ring's first machine reads next; by default 0",
                    type = SchemaType.ARRAY,
                    implementation = Word.class)
            @Nullable
            List<Long> input,

            @Schema(description = "Try every order of the ring") @Nullable
            Boolean best,

            @Schema(description = "In place of a ring: this many machines, joined by address, with a NAT at 255")
            @Nullable
            Integer packets,

            @Schema(description = "For all the machines and orders together") @Nullable
            Long maxSteps,

            @Nullable OverflowRule overflow,
            @Nullable Boolean numbersAsStrings) {}

    NetworksResource(IntcodeRunner runner, IntcodeLimits limits, Call call) {
        this.runner = runner;
        this.limits = limits;
        this.call = call;
    }

    @POST
    @RolesAllowed(USER)
    @Operation(
            summary = "Run a network of machines",
            description = "A ring, or machines joined by addressed packets. A deadlock, a fault or a limit is a 200.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            example = "{\"program\": \"3,0,3,1,1,0,1,0,4,0,99\", \"ring\": [1, 2], \"input\": [39]}"))
    public NetworkReply run(IntcodeNetwork request) {
        boolean best = Boolean.TRUE.equals(request.best);
        boolean quoted = Boolean.TRUE.equals(request.numbersAsStrings);
        if ((request.ring == null) == (request.packets == null)) {
            throw new BadInputException(Fault.in("ring", "bad-network", "Give one of ring and packets."));
        }
        if (request.ring == null && (best || request.input != null)) {
            throw new BadInputException(Fault.in(best ? "best" : "input", "bad-network", "This is for a ring."));
        }
        Budget budget = limits.budget(request.maxSteps);
        NetworkReply reply = runner.perform(IntcodeRunner.Kind.NETWORK, call, context -> {
            Cluster cluster =
                    context.cluster(context.program(request.program), OverflowRule.of(request.overflow), budget);
            if (request.ring == null) {
                return NetworkReply.of(PacketNetwork.run(cluster, requireNonNull(request.packets)), quoted);
            }
            long[] input = requireNonNullElse(request.input, List.of(0L)).stream()
                    .mapToLong(Long::longValue)
                    .toArray();
            return NetworkReply.of(
                    best ? Ring.best(cluster, request.ring, input) : Ring.run(cluster, request.ring, input), quoted);
        });
        runner.countSteps(reply.steps());
        return reply;
    }
}
