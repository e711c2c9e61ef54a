package dev.yendor.render.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.yendor.runtime.Outage;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.WebIdentityTokenFileCredentialsProvider;

/** What goes over the wire, seen by a server of the test's own. The cluster tests use real stores. */
class S3BlobsTest {
    private final Map<String, Headers> requests = new ConcurrentHashMap<>();
    private HttpServer server;
    private String url;
    private Blobs blobs;

    record Settings(
            Optional<String> endpoint,
            String bucket,
            String region,
            Optional<String> accessKey,
            Optional<String> secretKey,
            boolean pathStyle,
            boolean ambientCredentials)
            implements BlobsProducer.S3Settings {}

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::answer);
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort();
        blobs = new S3Blobs(
                BlobsProducer.client(
                        new Settings(
                                Optional.of(url), "b", "us-east-1", Optional.of("a"), Optional.of("s"), true, false),
                        url),
                "b");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String sent = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        requests.put(exchange.getRequestMethod(), exchange.getRequestHeaders());
        String query = String.valueOf(exchange.getRequestURI().getQuery());
        String reply = "";
        if (sent.contains("WebIdentityToken=the-token")) {
            reply =
                    "<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials><AccessKeyId>lent</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken><Expiration>2099-01-01T00:00:00Z</Expiration></Credentials><AssumedRoleUser><Arn>arn:aws:sts::123456789012:assumed-role/r/s</Arn></AssumedRoleUser></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>";
        } else if (query.contains("list-type")) {
            reply = "<ListBucketResult>" + (requests.containsKey("POST") ? "" : "<Contents><Key>p/k</Key></Contents>")
                    + "</ListBucketResult>";
        } else if (query.contains("delete")) {
            reply = "<DeleteResult/>";
        } else if (exchange.getRequestURI().getPath().endsWith("/digits")) {
            reply = "0123456789";
        } else if (exchange.getRequestMethod().equals("GET")) {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(new byte[10]);
            exchange.getResponseBody().flush();
            throw new IOException("cut off by the test");
        }
        exchange.sendResponseHeaders(200, reply.isEmpty() ? -1 : reply.length());
        exchange.getResponseBody().write(reply.getBytes(UTF_8));
        exchange.close();
    }

    @Test
    void anUploadExpectsNothingAndABulkDeletionHasTheOlderChecksum() throws IOException {
        blobs.put("p/k", new byte[2 << 20]);
        blobs.deleteAll("p/");
        assertThat(requests.get("PUT").getFirst("Expect")).isNull();
        assertThat(requests.get("POST").getFirst("Content-MD5")).isBase64();
    }

    @Test
    void aReplyThatIsCutOffIsAnOutageAndNotAShortObject() {
        assertThatThrownBy(() -> blobs.read("p/k"))
                .satisfies(failure -> assertThat(Outage.behind(failure)).isPresent());
    }

    @Test
    void bytesThatAreSkippedDoNotMakeAReplySeemCutOff() throws IOException {
        try (var in = blobs.open("p/digits", 0, 10)) {
            in.skipNBytes(6);

            assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo("6789");
        }
    }

    @Test
    void aWebIdentityTokenCanBeTradedForCredentials(@TempDir Path folder) throws IOException {
        Map<String, String> properties =
                Map.of("aws.endpointUrlSts", url, "aws.region", "us-east-1", "aws.disableEc2Metadata", "true");
        properties.forEach(System::setProperty);
        try (var provider = WebIdentityTokenFileCredentialsProvider.builder()
                .roleArn("arn:aws:iam::123456789012:role/r")
                .roleSessionName("test")
                .webIdentityTokenFile(Files.writeString(folder.resolve("token"), "the-token"))
                .build()) {
            assertThat(provider.resolveCredentials().accessKeyId()).isEqualTo("lent");
        } finally {
            properties.keySet().forEach(System::clearProperty);
        }
    }
}
