package db.journal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.runtime.Json;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The first release kept a game's whole reply for its idempotency key. This cuts each down to a receipt. */
public final class ReceiptsForReplies implements JavaMigration {
    private static final String THE_KEY = " WHERE owner = :owner AND route = :route AND request_key = :request_key";

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("3");
    }

    @Override
    public String getDescription() {
        return "receipts for replies";
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        // The connection is Flyway's, so the handle is left open.
        Handle sql = Jdbi.open(context.getConnection());
        List<Map<String, Object>> keys = sql.select(
                        "SELECT owner, route, request_key FROM idempotency WHERE subject IS NULL AND route LIKE '/v1/%/games%'")
                .mapToMap()
                .list();
        for (Map<String, Object> key : keys) {
            byte[] stored = sql.createQuery("SELECT reply FROM idempotency" + THE_KEY)
                    .bindMap(key)
                    .mapTo(byte[].class)
                    .one();
            ObjectNode reply = Json.read(stored, ObjectNode.class).retain("id", "turn", "status", "hintsUsed", "steps");
            if (reply.path("steps").isArray()) {
                reply.put("steps", reply.path("steps").size());
            }
            sql.createUpdate("UPDATE idempotency SET reply = :reply, subject = :subject" + THE_KEY)
                    .bindMap(key)
                    .bind("reply", Json.bytes(reply))
                    .bind("subject", reply.path("id").asText())
                    .execute();
        }
    }
}
