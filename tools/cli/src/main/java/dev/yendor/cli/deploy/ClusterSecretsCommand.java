package dev.yendor.cli.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.command.FailedException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * What the chart runs before each install and upgrade. A template cannot do this: it does not always see the cluster, and
 * would then make new secrets each time that it is rendered.
 */
@Command(
        name = "cluster-secrets",
        hidden = true,
        description = "In a pod, fill in what its namespace's Secrets lack. No value that is there is changed.")
public final class ClusterSecretsCommand implements Callable<Integer> {
    @Option(names = "--random", paramLabel = "SECRET/KEY", description = "A password.")
    List<String> random = List.of();

    @Option(names = "--keys-file", paramLabel = "SECRET/KEY", description = "A keys file with one admin.")
    List<String> keysFiles = List.of();

    @Option(
            names = "--given",
            paramLabel = "SECRET/KEY",
            description = "What only the operator knows, and must be there.")
    List<String> given = List.of();

    @Option(names = "--account", required = true, paramLabel = "DIR", description = "The service account's files.")
    Path account = Path.of("");

    @Override
    public Integer call() throws IOException, GeneralSecurityException, InterruptedException, URISyntaxException {
        String host = System.getenv("KUBERNETES_SERVICE_HOST");
        String port = System.getenv("KUBERNETES_SERVICE_PORT");
        if (host == null || port == null) {
            throw new FailedException("This command runs in a pod, which has KUBERNETES_SERVICE_HOST and _PORT.");
        }
        var secrets =
                new ClusterSecrets(new URI("https", null, host, Integer.parseInt(port), null, null, null), account);
        for (String place : given) {
            if (!has(secrets.find(name(place)), place)) {
                throw new FailedException("The Secret " + name(place) + " must have the key " + key(place)
                        + ". Make it, or name another in the chart's values.");
            }
        }
        for (String place : random) {
            fill(secrets, place, password());
        }
        for (String place : keysFiles) {
            fill(secrets, place, "admin:" + password() + ":admin\n");
        }
        return 0;
    }

    private static void fill(ClusterSecrets secrets, String place, String value)
            throws IOException, InterruptedException {
        Optional<JsonNode> found = secrets.find(name(place));
        if (has(found, place)) {
            System.out.println("Kept " + place + ".");
        } else {
            secrets.add(name(place), found, Map.of(key(place), value));
            System.out.println("Made " + place + ".");
        }
    }

    private static boolean has(Optional<JsonNode> secret, String place) {
        return secret.filter(found -> found.path("data").has(key(place))).isPresent();
    }

    private static String name(String place) {
        return place.replaceFirst("/.*", "");
    }

    private static String key(String place) {
        return place.replaceFirst(".*/", "");
    }

    private static String password() {
        byte[] bytes = new byte[20];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
