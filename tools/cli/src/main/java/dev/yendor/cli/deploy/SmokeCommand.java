package dev.yendor.cli.deploy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.cli.client.ServerOptions;
import dev.yendor.command.FailedException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code yendor smoke}, which is also what {@code helm test} runs. */
@Command(name = "smoke", description = "Try a server: render a small job, win a game, and delete both again.")
public final class SmokeCommand implements Callable<Integer> {
    private static final String JOBS = "/v1/render/jobs";
    private static final String GAMES = "/v1/rogue/games";
    private static final int WIDTH = 96;
    private static final int HEIGHT = 72;
    private static final List<String> TAGS = List.of("smoke");

    @Mixin
    ServerOptions server;

    @Option(
            names = "--keys-file",
            paramLabel = "FILE",
            description = "Without a key, use the first of this file's owner:key[:role] lines that the server accepts.")
    @Nullable
    Path keysFile;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For the job. Default: ${DEFAULT-VALUE}.")
    int timeout = 180;

    private record NewGame(String mode, long seed, List<String> tags) {}

    private record Commands(List<String> commands) {}

    private record NewJob(List<Shot> shots, int width, int height, List<String> tags) {}

    private record Shot(JsonNode stage) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        Gateway gateway = connect();
        String game = GAMES + "/"
                + gateway.post(GAMES, new NewGame("amulet", 6, TAGS), Gateway.Created.class)
                        .id();
        try {
            JsonNode played =
                    gateway.post(game + "/commands", gateway.get(game + "/hint", Commands.class), JsonNode.class);
            if (!played.path("status").asText().equals("won")) {
                throw new FailedException("The game was not won by its own hint: it is " + played.path("status") + ".");
            }
            System.out.println("A game was won in " + played.path("turn") + " turns.");
            render(gateway, gateway.get(game + "/stage", JsonNode.class));
        } finally {
            gateway.delete(game);
        }
        return 0;
    }

    private void render(Gateway gateway, JsonNode stage) throws IOException, InterruptedException {
        var request = new NewJob(List.of(new Shot(stage)), WIDTH, HEIGHT, TAGS);
        String job =
                JOBS + "/" + gateway.post(JOBS, request, Gateway.Created.class).id();
        try {
            int frames = awaitSuccess(gateway, job).at("/frames/done").asInt();
            try (InputStream frame = gateway.open(job + "/frames/" + (frames - 1))) {
                BufferedImage picture = ImageIO.read(frame);
                if (picture == null || picture.getWidth() != WIDTH || picture.getHeight() != HEIGHT) {
                    throw new FailedException("The job's last frame is not a picture of the size that was asked for.");
                }
            }
            System.out.println("A job of " + frames + " frames was rendered, and its last frame is a picture.");
        } finally {
            gateway.delete(job);
        }
    }

    private JsonNode awaitSuccess(Gateway gateway, String job) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plusSeconds(timeout);
        while (true) {
            JsonNode state = gateway.get(job, JsonNode.class);
            String status = state.path("status").asText();
            if (status.equals("succeeded")) {
                return state;
            }
            if (!Set.of("queued", "running").contains(status) || Instant.now().isAfter(deadline)) {
                throw new FailedException("The job did not succeed: " + state);
            }
            Thread.sleep(250);
        }
    }

    private Gateway connect() throws IOException {
        Gateway gateway = server.connect();
        Path file = keysFile;
        if (file == null || server.hasKey()) {
            return gateway;
        }
        // A line may hold a key's hash, or a key that may not render.
        String refusal = "none is written out in full";
        for (String line : Files.readAllLines(file)) {
            Matcher plain = Pattern.compile("\\s*[^#:\\s]+:([!-9;-~]+)(:(admin|user))?(\\s.*)?")
                    .matcher(line);
            try {
                if (plain.matches()) {
                    Gateway keyed = gateway.withKey(plain.group(1));
                    keyed.get("/v1/session", JsonNode.class);
                    return keyed;
                }
            } catch (FailedException refused) {
                refusal = requireNonNull(refused.getMessage());
            }
        }
        throw new FailedException("No key of " + file + " works (" + refusal + "). Give one in YENDOR_API_KEY.");
    }
}
