package dev.yendor.gateway.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.gateway.proxy.ServiceCalls;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.quarkus.runtime.ApplicationConfig;
import io.vertx.core.MultiMap;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Mono;

/** Reads one JSON-RPC message, and has the revision that it speaks answer it. It is built at the first message. */
@ApplicationScoped
class McpEndpoint {
    private final McpJsonMapper mapper = new JacksonMcpJsonMapper(new ObjectMapper());
    private final Toolbox toolbox;
    private final StatelessRevision stateless;
    private final HandshakeRevisions handshake;

    McpEndpoint(Toolbox toolbox, ApplicationConfig application) {
        this.toolbox = toolbox;
        var sdk = new SdkParts(
                toolbox,
                mapper,
                new DefaultJsonSchemaValidator(),
                application.version().orElseThrow());
        stateless = new StatelessRevision(sdk);
        handshake = new HandshakeRevisions(sdk);
    }

    CompletableFuture<McpReply> answer(ServiceCalls calls, MultiMap headers, byte[] body) {
        JsonRpc.JSONRPCMessage message;
        try {
            message = JsonRpc.deserializeMessage(mapper, new String(body, UTF_8));
        } catch (IOException e) {
            return CompletableFuture.completedFuture(
                    McpReply.error(null, ErrorCodes.PARSE_ERROR, "The body is not JSON."));
        } catch (JsonRpc.InvalidMessageException e) {
            return CompletableFuture.completedFuture(
                    McpReply.error(e.id(), ErrorCodes.INVALID_REQUEST, "The body must be one JSON-RPC 2.0 message."));
        }
        if (!(message instanceof JsonRpc.JSONRPCRequest sent)) {
            return CompletableFuture.completedFuture(McpReply.ACCEPTED);
        }
        JsonRpc.JSONRPCRequest request = withFittedArguments(sent);
        Mono<McpReply> reply = followsHandshake(headers, request)
                ? handshake.answer(SdkParts.context(calls), request)
                : stateless.answer(SdkParts.context(calls), headers, request);
        return reply.toFuture();
    }

    /** Done first, since the SDK refuses arguments that do not fit before a tool sees them. */
    private JsonRpc.JSONRPCRequest withFittedArguments(JsonRpc.JSONRPCRequest request) {
        return request.method().equals("tools/call") && request.params() instanceof Map<?, ?> params
                ? new JsonRpc.JSONRPCRequest(
                        request.jsonrpc(),
                        request.method(),
                        request.id(),
                        mapper.convertValue(toolbox.fitted(mapper.convertValue(params, ObjectNode.class)), Map.class))
                : request;
    }

    /** The stateless revision gets whatever is in doubt, since its errors name the versions that are served. */
    private boolean followsHandshake(MultiMap headers, JsonRpc.JSONRPCRequest request) {
        String version = headers.get(SdkParts.VERSION_HEADER);
        return StatelessRevision.claimedVersion(request).isEmpty()
                && !request.method().equals("server/discover")
                && (version == null || handshake.protocolVersions().contains(version));
    }

    byte[] bytes(Record message) {
        try {
            return mapper.writeValueAsBytes(message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
