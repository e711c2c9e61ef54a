package dev.yendor.http;

import jakarta.ws.rs.NameBinding;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Keeps a POST out of the gateway's audit log, because it stores nothing or only plays a game's turns. */
@NameBinding
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Unaudited {
    /** Tells the gateway, which removes it from the reply. */
    String HEADER = "Yendor-Unaudited";

    /** Marks the replies of such routes. */
    @Provider
    @Unaudited
    final class Marker implements ContainerResponseFilter {
        @Override
        public void filter(ContainerRequestContext request, ContainerResponseContext reply) {
            reply.getHeaders().putSingle(HEADER, "true");
        }
    }
}
