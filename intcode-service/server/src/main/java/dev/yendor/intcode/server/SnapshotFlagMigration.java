package dev.yendor.intcode.server;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The first release's snapshots end with their pages. This adds the flag that follows them: such a machine wraps silently. */
final class SnapshotFlagMigration implements JavaMigration {
    /** The last byte of the mark that ends the pages. The flag is 0 or 1. */
    private static final int END_OF_PAGES = 0xff;

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("2");
    }

    @Override
    public String getDescription() {
        return "snapshot flag";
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
    public void migrate(Context context) throws IOException {
        Handle sql = Jdbi.create(context.getConnection()).open();
        for (String id :
                sql.select("SELECT id FROM machine").mapTo(String.class).list()) {
            byte[] snapshot = sql.select("SELECT snapshot FROM machine WHERE id = ?", id)
                    .mapTo(byte[].class)
                    .findOne()
                    .orElse(null);
            if (snapshot != null && lacksTheFlag(snapshot)) {
                sql.execute(
                        "UPDATE machine SET snapshot = ? WHERE id = ? AND snapshot = ?",
                        withTheFlag(snapshot),
                        id,
                        snapshot);
            }
        }
    }

    /** A damaged snapshot is left for its own reader to report. */
    private static boolean lacksTheFlag(byte[] snapshot) {
        try (InputStream in = content(snapshot)) {
            int last = 0;
            for (byte[] part = in.readNBytes(1 << 16); part.length > 0; part = in.readNBytes(1 << 16)) {
                last = part[part.length - 1] & 0xff;
            }
            return last == END_OF_PAGES;
        } catch (IOException damaged) {
            return false;
        }
    }

    private static byte[] withTheFlag(byte[] snapshot) throws IOException {
        var bytes = new ByteArrayOutputStream();
        bytes.write(snapshot[0]);
        try (InputStream in = content(snapshot);
                var out = new DeflaterOutputStream(bytes)) {
            in.transferTo(out);
            out.write(0);
        }
        return bytes.toByteArray();
    }

    private static InputStream content(byte[] snapshot) {
        return new InflaterInputStream(new ByteArrayInputStream(snapshot, 1, snapshot.length - 1));
    }
}
