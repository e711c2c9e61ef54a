package dev.yendor.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.Api;
import dev.yendor.harness.Reply;
import dev.yendor.harness.Scratch;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Walks every route of the OpenAPI document with every role. Ids are of things that do not exist, so nothing changes. */
@OnKeyedStack
class RolesTest {
    /** Whatever else a route says, a player must not reach these, and an admin may do no more than stop another's things. */
    private static final Pattern NEVER_FOR_PLAYERS = Pattern.compile(
            "\\w+ .*/(hint|stage|forks|stats)|DELETE .*|POST .*/games|\\w+ /v1/(intcode|render/(?!games|kinds)).*");

    private static final Pattern STOPS = Pattern.compile("(GET|DELETE) .*|POST .*/(cancel|delete|pause|resign|close)");

    private static int status(Api api, String method, String path) {
        if (!path.startsWith("/v1/events")) {
            Reply reply = api.send(method, path, null);
            return reply.status() == 401 || reply.status() == 403
                    ? reply.problem(reply.status()).path("status").asInt()
                    : 0;
        }
        HttpResponse<InputStream> stream = api.open(path);
        return Scratch.call(() -> {
            stream.body().close();
            return stream.statusCode() == 401 || stream.statusCode() == 403 ? stream.statusCode() : 0;
        });
    }

    @Test
    void everyRouteAdmitsExactlyTheRolesThatTheDocumentGivesIt() {
        Api nobody = KeyedStack.get().api();
        var softly = new SoftAssertions();
        List<String> open = new ArrayList<>();
        nobody.get("/q/openapi?format=json")
                .path("paths")
                .properties()
                .forEach(route -> route.getValue().properties().forEach(operation -> {
                    String method = operation.getKey().toUpperCase(Locale.ROOT);
                    String path = route.getKey().replaceAll("\\{\\w+}", "0");
                    String name = method + " " + path;
                    Set<String> roles = operation
                            .getValue()
                            .path("x-roles")
                            .valueStream()
                            .map(JsonNode::asText)
                            .collect(Collectors.toSet());
                    if (roles.isEmpty()) {
                        open.add(name);
                        return;
                    }
                    boolean player = roles.contains("player");
                    boolean user = player || roles.contains("user") || roles.contains("writer");
                    boolean reader = roles.contains("reader")
                            || method.equals("GET") && (player || roles.contains("user"))
                            || method.equals("HEAD");
                    boolean others = roles.contains("admin-for-others");
                    softly.assertThat(List.of(
                                    status(nobody, method, path),
                                    status(KeyedStack.as("player"), method, path),
                                    status(KeyedStack.as("reader"), method, path),
                                    status(KeyedStack.as("eve"), method, path),
                                    status(KeyedStack.as("root"), method, path),
                                    status(KeyedStack.as("eve"), method, path + "?owner=ann"),
                                    status(KeyedStack.as("root"), method, path + "?owner=eve"),
                                    status(KeyedStack.as("root"), method, path + "?owner=*")))
                            .as(
                                    name
                                            + " for nobody, a player, a reader, a user, an admin, those two for another owner, and an admin for all")
                            .containsExactly(
                                    401,
                                    player ? 0 : 403,
                                    reader ? 0 : 403,
                                    user ? 0 : 403,
                                    0,
                                    403,
                                    others ? 0 : 403,
                                    roles.contains("admin-for-all") ? 0 : 403);
                    softly.assertThat(player && NEVER_FOR_PLAYERS.matcher(name).matches())
                            .as(name + " is open to players")
                            .isFalse();
                    softly.assertThat(others && !STOPS.matcher(name).matches())
                            .as(name + " lets an admin change another's things")
                            .isFalse();
                    softly.assertThat(user && path.contains("dead-letters"))
                            .as(name + " is open to users")
                            .isFalse();
                }));
        softly.assertThat(open).containsExactlyInAnyOrder("POST /v1/session", "DELETE /v1/session");
        softly.assertAll();
    }
}
