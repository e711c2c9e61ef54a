package dev.yendor.store;

import dev.yendor.harness.Postgres;
import dev.yendor.harness.Scratch;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Stands before the shared PostgreSQL in transaction mode, with fewer connections than it has clients. */
final class PgBouncer implements AutoCloseable {
    private final int port = Scratch.ports();
    private final Process process;

    PgBouncer(Path folder) throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
    [databases]
    postgres = host=127.0.0.1 port=%d user=%s
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = %d
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    default_pool_size = 3
    %s
    """.formatted(
                        Postgres.shared().port(),
                        Postgres.USER,
                        port,
                        "root".equals(System.getProperty("user.name")) ? "user = postgres" : ""));
        process = new ProcessBuilder("/usr/sbin/pgbouncer", settings.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Scratch.until(
                "PgBouncer",
                30,
                () -> Scratch.call(() -> {
                    new Socket("127.0.0.1", port).close();
                    return true;
                }));
    }

    String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
