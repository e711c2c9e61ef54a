package dev.yendor.cli.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.cli.client.Gateway;
import dev.yendor.command.FailedException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The Secrets of the namespace that this pod runs in, through the Kubernetes API and the pod's service account. */
final class ClusterSecrets {
    private final HttpClient http;
    private final String collection;
    private final String token;

    /** @param account the folder in which Kubernetes gives a pod its token, its namespace and the cluster's certificate */
    ClusterSecrets(URI server, Path account) throws IOException, GeneralSecurityException {
        http = HttpClient.newBuilder()
                .sslContext(trusting(account.resolve("ca.crt")))
                .connectTimeout(Duration.ofSeconds(10))
                .build();
        collection = server + "/api/v1/namespaces/"
                + Files.readString(account.resolve("namespace")).strip() + "/secrets";
        token = Files.readString(account.resolve("token")).strip();
    }

    /** The Secret, if there is one. */
    Optional<JsonNode> find(String name) throws IOException, InterruptedException {
        HttpResponse<String> reply = send("GET", "/" + name, HttpRequest.BodyPublishers.noBody());
        return reply.statusCode() == 404 ? Optional.empty() : Optional.of(accepted(reply));
    }

    /** Adds values to a Secret as it was found. The server refuses this if someone has made or changed it since. */
    void add(String name, Optional<JsonNode> found, Map<String, String> values)
            throws IOException, InterruptedException {
        ObjectNode secret = Gateway.JSON.createObjectNode();
        ObjectNode metadata = secret.putObject("metadata").put("name", name);
        found.ifPresent(old -> metadata.set("resourceVersion", old.at("/metadata/resourceVersion")));
        secret.set("stringData", Gateway.JSON.valueToTree(values));
        var body = HttpRequest.BodyPublishers.ofString(secret.toString());
        accepted(found.isPresent() ? send("PATCH", "/" + name, body) : send("POST", "", body));
    }

    private HttpResponse<String> send(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(collection + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .timeout(Duration.ofSeconds(30))
                .method(method, body)
                .build();
        try {
            return http.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new FailedException("Kubernetes does not answer at " + request.uri() + ": " + e);
        }
    }

    private static JsonNode accepted(HttpResponse<String> reply) throws IOException {
        if (reply.statusCode() >= 300) {
            throw new FailedException("Kubernetes answered " + reply.statusCode() + ": " + reply.body());
        }
        return Gateway.JSON.readTree(reply.body());
    }

    private static SSLContext trusting(Path certificates) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(certificates)) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry(String.valueOf(trusted.size()), certificate);
            }
        }
        var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        managers.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, managers.getTrustManagers(), null);
        return context;
    }
}
