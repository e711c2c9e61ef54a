package dev.yendor.gateway.proxy;

import dev.yendor.http.Caller;
import dev.yendor.http.entry.ServiceHeaders;
import io.quarkus.rest.client.reactive.Url;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import org.eclipse.microprofile.rest.client.annotation.RegisterProvider;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/** A client of any service's public routes. The gateway learns most of their paths from the services, so each call has its whole URL. */
@RegisterRestClient(configKey = "services", baseUri = "http://127.0.0.1")
@RegisterProvider(ServiceHeaders.class)
public interface ServiceRoutes {
    /** Who a call is made for. A caller that is alone has no owner's name to send. */
    final class OnBehalf {
        @HeaderParam(Caller.OWNER_HEADER)
        public @Nullable String owner;

        @HeaderParam(Caller.ROLE_HEADER)
        public String role;

        @HeaderParam("Idempotency-Key")
        public @Nullable String idempotencyKey;

        OnBehalf(Caller caller, @Nullable String idempotencyKey) {
            owner = caller.alone() ? null : caller.owner();
            role = caller.role().word();
            this.idempotencyKey = idempotencyKey;
        }
    }

    @GET
    Uni<Response> get(@Url URI url, @BeanParam OnBehalf caller);

    @PUT
    Uni<Response> put(@Url URI url, @BeanParam OnBehalf caller);

    @POST
    Uni<Response> post(
            @Url URI url, @BeanParam OnBehalf caller, @HeaderParam("Content-Type") String mediaType, byte[] body);
}
