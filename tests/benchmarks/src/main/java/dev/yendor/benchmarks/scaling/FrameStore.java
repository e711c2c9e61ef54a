package dev.yendor.benchmarks.scaling;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yendor.harness.S3Server;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;

/** The calls that a worker makes to S3, by the keys in docs/rendering.md. The stand-ins share one client. */
final class FrameStore {
    /** The store's bandwidth is not what is measured. */
    static final int CHUNK_BYTES = 1024;

    private static final String BUCKET = "yendor";

    private final S3Client s3;
    private final Set<String> plansRead = ConcurrentHashMap.newKeySet();

    FrameStore(S3Server server) {
        System.setProperty("http.maxConnections", "128");
        s3 = S3Client.builder()
                .endpointOverride(URI.create(server.url()))
                .region(Region.US_EAST_1)
                .forcePathStyle(true)
                .defaultsMode(DefaultsMode.STANDARD)
                .credentialsProvider(
                        StaticCredentialsProvider.create(AwsBasicCredentials.create(S3Server.KEY, S3Server.KEY)))
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .serviceConfiguration(configuration -> configuration.expectContinueEnabled(false))
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .build();
    }

    /** Whether the request has been neither replaced nor called back. The first for a job also reads its plan. */
    boolean isWanted(JsonNode request) {
        String halt = path(request, "halts") + request.path("epoch").asInt();
        if (request.path("deadline").asLong() < expiryMark() || exists(halt)) {
            return false;
        }
        String plan = path(request, "jobs") + "plan.json";
        if (plansRead.add(plan)) {
            s3.getObjectAsBytes(get -> get.bucket(BUCKET).key(plan));
        }
        return true;
    }

    void put(JsonNode request) {
        String key = path(request, "jobs") + request.path("number").asInt() + ".chunk";
        s3.putObject(put -> put.bucket(BUCKET).key(key), RequestBody.fromBytes(new byte[CHUNK_BYTES]));
    }

    private long expiryMark() {
        try {
            return Long.parseLong(s3.getObjectAsBytes(get -> get.bucket(BUCKET).key(".expired"))
                    .asUtf8String());
        } catch (NoSuchKeyException noneYet) {
            return 0;
        }
    }

    private boolean exists(String key) {
        try {
            s3.headObject(head -> head.bucket(BUCKET).key(key));
            return true;
        } catch (NoSuchKeyException absent) {
            return false;
        }
    }

    private static String path(JsonNode request, String kind) {
        return request.path("owner").asText() + "/" + kind + "/"
                + request.path("job").asText() + "/";
    }
}
