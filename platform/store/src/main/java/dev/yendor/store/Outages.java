package dev.yendor.store;

import dev.yendor.http.Problem;
import dev.yendor.http.ProblemMapper;
import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jdbi.v3.core.JdbiException;

/** Tells a database that is away or full, which is a 503, from a fault in the program. */
public final class Outages {
    private static final Logger LOG = Logger.getLogger(Outages.class);
    /** Connection, rolled back, resources, operator intervention and system errors. */
    private static final Set<String> POSTGRES_CLASSES = Set.of("08", "40", "53", "57", "58");
    /** Busy, locked, read-only, I/O error, full and cannot open. */
    private static final Set<Integer> SQLITE_CODES = Set.of(5, 6, 8, 10, 13, 14);

    /** The outage that caused a failure, if one did. */
    public static Optional<SQLException> behind(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast)
                .filter(Outages::isOutage)
                .findFirst();
    }

    private static boolean isOutage(SQLException failure) {
        String state = failure.getSQLState();
        return failure instanceof SQLTransientConnectionException
                || (state == null
                        ? SQLITE_CODES.contains(failure.getErrorCode() & 0xff)
                        : POSTGRES_CLASSES.contains(state.substring(0, 2)));
    }

    @ServerExceptionMapper
    Response reply(JdbiException failure) {
        Optional<SQLException> outage = behind(failure);
        if (outage.isEmpty()) {
            return ProblemMapper.unexpected(failure);
        }
        LOG.warn("The database is unavailable: " + outage.get().getMessage());
        return ProblemMapper.reply(Problem.of(
                503, "database-unavailable", "The database is away, busy or out of space. Try again shortly."));
    }
}
