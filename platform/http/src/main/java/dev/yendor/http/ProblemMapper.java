package dev.yendor.http;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.runtime.Json;
import dev.yendor.runtime.Outage;
import dev.yendor.runtime.admission.BusyException;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Gives every failure of a resource its problem document. */
public final class ProblemMapper {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class);

    @ServerExceptionMapper
    Response refused(ProblemException failure) {
        return reply(failure.problem());
    }

    @ServerExceptionMapper
    Response invalid(BadInputException failure) {
        return reply(Problem.of(422, failure));
    }

    @ServerExceptionMapper
    Response busy(BusyException failure) {
        return reply(Problem.of(failure));
    }

    @ServerExceptionMapper({ForbiddenException.class, UnauthorizedException.class})
    Response denied(RoutingContext request) {
        return reply(Caller.find(request).isEmpty() ? Caller.whyNone(request) : Roles.refusal(request));
    }

    @ServerExceptionMapper({WebApplicationException.class, NotFoundException.class})
    Response unroutable(WebApplicationException failure, HttpServerRequest request) {
        if (failure instanceof ParameterReaders.BadValue value) {
            return refused(value.in(request));
        }
        int status = failure.getResponse().getStatus();
        String route = request.method() + " " + request.path();
        return reply(
                switch (status) {
                    case 404 -> Problem.of(404, "not-found", "There is nothing at " + request.path() + ".");
                    case 405 -> Problem.of(405, "method-not-allowed", route + " is not a route.");
                    case 406 ->
                        Problem.of(406, "not-acceptable", route + " has no reply of the type that Accept asks for.");
                    case 415 ->
                        Problem.of(
                                415,
                                "unsupported-media-type",
                                route + " does not take the Content-Type " + request.getHeader("Content-Type")
                                        + ". For JSON, send application/json.");
                    default -> Problem.of(status, "bad-request", route + " cannot be read.");
                });
    }

    @ServerExceptionMapper
    Response overloaded(RejectedExecutionException failure) {
        return reply(Problem.of(503, "busy", "The service has too many requests waiting. Try again shortly."));
    }

    @ServerExceptionMapper
    Response other(Throwable failure) {
        Optional<Outage> outage = Outage.behind(failure);
        if (outage.isPresent()) {
            LOG.warn("A request met an outage: " + outage.get().cause());
            return reply(Problem.of(503, outage.get().code(), outage.get().detail() + " Try again shortly."));
        }
        LOG.error("A request failed", failure);
        return reply(Problem.of(
                500, "internal", "Something went wrong on our side. The log has it under this request's id."));
    }

    public static Response reply(Problem problem) {
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .header("Retry-After", problem.asksForRetry() ? "1" : null)
                .header("WWW-Authenticate", problem.status() == 401 ? "Bearer" : null)
                .entity(Json.bytes(problem))
                .build();
    }
}
