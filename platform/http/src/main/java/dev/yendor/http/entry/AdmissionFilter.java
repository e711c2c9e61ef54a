package dev.yendor.http.entry;

import dev.yendor.http.BodyLimits;
import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.http.EventStream;
import dev.yendor.http.HttpSettings;
import dev.yendor.http.Problem;
import dev.yendor.http.ProblemException;
import dev.yendor.runtime.admission.Leases;
import dev.yendor.runtime.admission.MemoryBudget;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/**
 * Lets a request through to its resource once its whole body is here and its owner may have a thread. Until then it holds
 * no thread, so neither slow clients nor one owner's flood can keep other owners, or the health checks, waiting.
 */
@Singleton
final class AdmissionFilter {
    /** After the gateway's proxy, which streams; before Quarkus security and the resources. */
    private static final int ORDER = RequestIds.ORDER + 100;

    /** Of the pool's 200. The rest are for health checks and live play. */
    private static final int THREADS = 160;

    private static final int REQUESTS = 4096;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** No owner can have this name. */
    private static final String ANONYMOUS = "(anonymous)";

    private final Leases requests = new Leases(REQUESTS, Leases.MOST);
    private final Leases threads = new Leases(THREADS, Leases.MOST);
    private final BodyLimits limits;
    private final MemoryBudget memory;
    private final Duration grace;

    AdmissionFilter(BodyLimits limits, MemoryBudget memory, HttpSettings settings) {
        this.limits = limits;
        this.memory = memory;
        grace = settings.clientTimeout();
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(context -> {
            try {
                admit(context);
            } catch (ProblemException refusal) {
                refusal.problem().send(context.request());
            }
        });
    }

    private void admit(RoutingContext context) {
        Optional<Caller> caller = Caller.find(context);
        caller.ifPresent(known -> known.actingFor(context));
        boolean hasBody = BodyReceiver.isExpected(context.request());
        boolean isSocket = context.request().headers().contains("Upgrade", "websocket", true);
        String owner = caller.map(Caller::leaseholder).orElse(ANONYMOUS);
        var held = new Call.Held(memory.open(owner));
        held.attachTo(context);
        if (!hasBody && (caller.isEmpty() || isSocket)) {
            context.addEndHandler(ended -> held.memory.close());
            context.next();
            return;
        }
        Leases.Lease place = requests.tryLease(owner).orElseThrow(() -> new ProblemException(busy()));
        Leases.Lease thread = threads.open(owner);
        held.thread = thread::close;
        Runnable release = () -> {
            held.memory.close();
            thread.close();
            place.close();
        };
        context.addEndHandler(ended -> release.run());
        context.addHeadersEndHandler(head -> {
            // An event stream goes on without a thread, under a bound of its own.
            if (EventStream.isBegun(context.response())) {
                release.run();
            }
        });
        if (context.response().closed()) {
            release.run();
        } else if (hasBody) {
            new BodyReceiver(context, limits.of(context), grace, held).start(() -> awaitThread(context, thread));
        } else {
            awaitThread(context, thread);
        }
    }

    private static void awaitThread(RoutingContext context, Leases.Lease thread) {
        if (thread.tryGrow(1)) {
            context.next();
            return;
        }
        Future.fromCompletionStage(thread.grow(1, PATIENCE), context.vertx().getOrCreateContext())
                .onSuccess(granted -> {
                    if (granted) {
                        context.next();
                    } else {
                        busy().send(context.request());
                    }
                });
    }

    private static Problem busy() {
        return Problem.of(503, "busy", "The service has too many of your requests waiting. Try again shortly.");
    }
}
