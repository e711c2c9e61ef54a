package dev.yendor.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.yendor.command.FailedException;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Calls a gateway. A request is repeated while the server is briefly away or busy, and an idempotency key makes that safe. */
public final class Gateway {
    public static final ObjectMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    private static final Set<Integer> TRY_AGAIN = Set.of(429, 502, 503, 504);
    private static final Set<Integer> BAD_INPUT = Set.of(400, 413, 422);
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(500);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final String url;
    private final @Nullable String key;
    private final @Nullable String owner;
    private boolean reached;

    /** Anything that the server has made. */
    public record Created(String id) {}

    private record Nothing() {}

    private record Problem(
            @Nullable String code,
            @Nullable String detail,
            @Nullable List<Fault> errors) {}

    Gateway(String url, @Nullable String key) {
        this(url, key, null);
    }

    private Gateway(String url, @Nullable String key, @Nullable String owner) {
        this.url = url;
        this.key = key;
        this.owner = owner;
    }

    /** For an admin: the same gateway, about another owner's things. Null means one's own. */
    public Gateway actingFor(@Nullable String other) {
        return new Gateway(url, key, other);
    }

    /** The same gateway, called with another key. */
    public Gateway withKey(String other) {
        return new Gateway(url, other);
    }

    public String url() {
        return url;
    }

    /** Makes any text safe as one part of a URL. */
    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    /** @param type a record of the fields that the caller needs; or {@code JsonNode}, to print the reply as it is */
    public <T> T get(String path, Class<T> type) throws IOException {
        return json(open(path), type);
    }

    public <T> T post(String path, Record body, Class<T> type) throws IOException {
        return upload(path, "application/json", JSON.writeValueAsBytes(body), type);
    }

    /** For a route that takes no body. */
    public <T> T post(String path, Class<T> type) throws IOException {
        return post(path, new Nothing(), type);
    }

    public <T> T upload(String path, String mediaType, byte[] body, Class<T> type) throws IOException {
        return json(
                send(request(path)
                        .header("Content-Type", mediaType)
                        .header("Idempotency-Key", UUID.randomUUID().toString())
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body))),
                type);
    }

    public <T> T put(String path, Class<T> type) throws IOException {
        return json(send(request(path).PUT(HttpRequest.BodyPublishers.noBody())), type);
    }

    /** For a route that replies with nothing. */
    public void put(String path, Record body) throws IOException {
        send(request(path)
                        .header("Content-Type", "application/json")
                        .PUT(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))))
                .close();
    }

    /** Sends JSON just once, and returns whatever JSON comes back, a refusal too. */
    public JsonNode postOnce(String path, Map<String, String> headers, byte[] body)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        try (InputStream reply = attempt(request.build(), true).orElseThrow().body()) {
            return JSON.readTree(reply);
        }
    }

    public void delete(String path) throws IOException {
        send(request(path).DELETE()).close();
    }

    /** The body of a reply, as it arrives. */
    public InputStream open(String path) throws IOException {
        return send(request(path));
    }

    /** A successful reply to a GET with more headers. Close its body. */
    public HttpResponse<InputStream> open(String path, Map<String, String> headers) throws IOException {
        HttpRequest.Builder request = request(path);
        headers.forEach(request::header);
        return exchange(request);
    }

    /** Whether a Yendor gateway answers at this URL, with or without accepting the key. */
    boolean answers() {
        try {
            return http.send(
                            request("/v1/session")
                                    .timeout(Duration.ofSeconds(5))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString())
                    .body()
                    .matches("(?s).*(\"role\"|\"unauthorized\").*");
        } catch (IOException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private HttpRequest.Builder request(String path) {
        String query = owner == null ? "" : (path.contains("?") ? "&" : "?") + "owner=" + escape(owner);
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path + query)).timeout(Duration.ofMinutes(3));
        return key == null ? request : request.header("Authorization", "Bearer " + key);
    }

    private InputStream send(HttpRequest.Builder request) throws IOException {
        return exchange(request).body();
    }

    private HttpResponse<InputStream> exchange(HttpRequest.Builder request) throws IOException {
        Instant deadline = Instant.now().plus(PATIENCE);
        try {
            while (true) {
                boolean lastTry = Instant.now().isAfter(deadline);
                Optional<HttpResponse<InputStream>> reply = attempt(request.build(), lastTry);
                if (reply.isPresent() && reply.get().statusCode() < 300) {
                    return reply.get();
                }
                if (reply.isPresent()) {
                    RuntimeException refusal = refusal(reply.get());
                    if (lastTry || !TRY_AGAIN.contains(reply.get().statusCode())) {
                        throw refusal;
                    }
                }
                Thread.sleep(BETWEEN_TRIES.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted.");
        }
    }

    private Optional<HttpResponse<InputStream>> attempt(HttpRequest request, boolean lastTry)
            throws InterruptedException {
        try {
            HttpResponse<InputStream> reply = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
            reached = true;
            return Optional.of(reply);
        } catch (IOException e) {
            if (lastTry || !reached) {
                throw new FailedException(
                        "No server answers at " + url + (e.getMessage() == null ? "" : " (" + e.getMessage() + ")")
                                + ". Start one with 'yendor up', or name one with --server.");
            }
            return Optional.empty();
        }
    }

    private RuntimeException refusal(HttpResponse<InputStream> reply) {
        int status = reply.statusCode();
        Problem problem;
        try {
            problem = json(reply.body(), Problem.class);
        } catch (IOException notJson) {
            return new FailedException(url + " answered " + status + ", and not as Yendor does.");
        }
        String detail = requireNonNullElse(problem.detail, "The server answered " + status + ".");
        if (!BAD_INPUT.contains(status)) {
            return new FailedException(
                    status == 401 && !"key-expired".equals(problem.code)
                            ? "The server wants a valid key. Give one with --key or YENDOR_API_KEY."
                            : detail);
        }
        List<Fault> faults = requireNonNullElse(problem.errors, List.of());
        return new BadInputException(
                faults.isEmpty() ? List.of(Fault.of(requireNonNullElse(problem.code, ""), detail)) : faults);
    }

    private static <T> T json(InputStream body, Class<T> type) throws IOException {
        try (body) {
            return JSON.readValue(body, type);
        }
    }
}
