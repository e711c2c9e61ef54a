package dev.yendor.eval.chat;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import dev.yendor.command.FailedException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls one model at a server that speaks OpenAI's chat completions, and waits out the faults that pass. */
public final class ChatClient {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
    private static final int LONGEST_ERROR = 500;

    /** Local servers take any key, and theirs are often one word, which replies have too. */
    private static final int SHORTEST_SECRET = 8;

    private final Endpoint endpoint;
    private final String name;
    private final OpenAiChatModel model;

    /**
     * Where models are served.
     *
     * @param timeout for one call
     * @param patience for how long a call is tried again
     */
    public record Endpoint(String baseUrl, @Nullable String key, Duration timeout, Duration patience) {
        @Override
        public String toString() {
            return "a model's server";
        }
    }

    /**
     * @param reasoning what the server reported apart from the text
     * @param isCutOff whether the model ran out of tokens
     * @param inputTokens null if the server does not say, as is {@code outputTokens}
     */
    public record Reply(
            String text,
            @Nullable String reasoning,
            boolean isCutOff,
            @Nullable Integer inputTokens,
            @Nullable Integer outputTokens) {}

    /** @param parameters further fields of every request, such as {@code temperature} */
    public ChatClient(Endpoint endpoint, String name, Map<String, Object> parameters) {
        this.endpoint = endpoint;
        this.name = name;
        model = OpenAiChatModel.builder()
                // Java would offer to upgrade a plain connection to HTTP/2, on which several local servers lose the
                // body.
                .httpClientBuilder(JdkHttpClient.builder()
                        .httpClientBuilder(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1)))
                .baseUrl(endpoint.baseUrl)
                .apiKey(endpoint.key)
                .modelName(name)
                .customParameters(parameters)
                .returnThinking(true)
                .timeout(endpoint.timeout)
                .maxRetries(0)
                .build();
    }

    /**
     * @param stop ends the waiting when it opens
     * @param onWait is told of each fault that is being waited out
     * @throws FailedException if the server refuses the request, or fails for longer than the patience
     */
    public Reply ask(String prompt, byte @Nullable [] png, CountDownLatch stop, Consumer<String> onWait)
            throws InterruptedException {
        UserMessage message = png == null
                ? UserMessage.from(prompt)
                : UserMessage.from(
                        TextContent.from(prompt),
                        ImageContent.from(
                                Base64.getEncoder().encodeToString(png), "image/png", ImageContent.DetailLevel.AUTO));
        Instant tooLate = null;
        for (long pause = FIRST_PAUSE.toMillis(); ; pause = Math.min(2 * pause, LONGEST_PAUSE.toMillis())) {
            try {
                return read(model.chat(message));
            } catch (RuntimeException failure) {
                String fault = "The server of " + name + " " + describe(failure);
                tooLate = requireNonNullElse(tooLate, Instant.now().plus(endpoint.patience));
                if (!passes(failure) || Instant.now().isAfter(tooLate)) {
                    throw new FailedException(fault);
                }
                onWait.accept(fault);
                // Games that were refused together must not come back together.
                if (stop.await(ThreadLocalRandom.current().nextLong(pause / 2, pause), TimeUnit.MILLISECONDS)) {
                    throw new FailedException(fault);
                }
            }
        }
    }

    private Reply read(ChatResponse response) {
        TokenUsage usage = requireNonNullElse(response.tokenUsage(), new TokenUsage());
        String reasoning = response.aiMessage().thinking();
        return new Reply(
                withoutKey(requireNonNullElse(response.aiMessage().text(), "")),
                reasoning == null ? null : withoutKey(reasoning),
                response.finishReason() == FinishReason.LENGTH,
                usage.inputTokenCount(),
                usage.outputTokenCount());
    }

    /** Only a refusal of the request itself is sure to come again. */
    private static boolean passes(RuntimeException failure) {
        return cause(failure, HttpException.class)
                .map(HttpException::statusCode)
                .map(status -> status == 408 || status == 429 || status >= 500)
                .orElse(true);
    }

    private String describe(RuntimeException failure) {
        String what = cause(failure, HttpException.class)
                .map(refusal -> "answered " + refusal.statusCode() + ": " + refusal.getMessage())
                .or(() -> cause(failure, HttpTimeoutException.class).map(late -> "did not answer in time (--timeout)."))
                .or(() -> cause(failure, ConnectException.class).map(absent -> "cannot be reached (--base-url)."))
                .orElseGet(() -> "gave no completion: " + failure.getMessage());
        String line = withoutKey(what).replaceAll("[\\s\\p{Cc}]+", " ");
        return line.substring(0, Math.min(line.length(), LONGEST_ERROR));
    }

    private static <T> Optional<T> cause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    /** Some servers repeat the key in their errors. */
    private String withoutKey(String text) {
        String key = endpoint.key;
        return key == null || key.length() < SHORTEST_SECRET ? text : text.replace(key, "[key]");
    }
}
