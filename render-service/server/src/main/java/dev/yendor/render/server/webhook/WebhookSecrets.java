package dev.yendor.render.server.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import dev.yendor.store.Database;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Each owner's key for signing deliveries, which is made when it is first needed. */
@Singleton
public final class WebhookSecrets {
    private static final String PREFIX = "whsec_";
    private static final int KEY_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;

    WebhookSecrets(Database database) {
        this.database = database;
    }

    public String of(String owner) {
        return database.read(sql -> find(sql, owner))
                .orElseGet(() -> database.write(transaction -> {
                    byte[] key = new byte[KEY_BYTES];
                    RANDOM.nextBytes(key);
                    transaction
                            .sql()
                            .execute(
                                    "INSERT INTO webhook_secret (owner, secret) VALUES (?, ?) ON CONFLICT DO NOTHING",
                                    owner,
                                    PREFIX + Base64.getEncoder().encodeToString(key));
                    return find(transaction.sql(), owner).orElseThrow();
                }));
    }

    private static Optional<String> find(Handle sql, String owner) {
        return sql.select("SELECT secret FROM webhook_secret WHERE owner = ?", owner)
                .mapTo(String.class)
                .findOne();
    }

    /** The header {@code webhook-signature}. */
    static String sign(String secret, String id, long timestamp, String body) {
        byte[] key = Base64.getDecoder().decode(secret.substring(PREFIX.length()));
        return "v1,"
                + Base64.getEncoder()
                        .encodeToString(Hashes.hmac(key, (id + "." + timestamp + "." + body).getBytes(UTF_8)));
    }
}
