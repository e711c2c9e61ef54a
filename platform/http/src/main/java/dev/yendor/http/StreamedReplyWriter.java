package dev.yendor.http;

import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyWriter;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/** Hands a {@link StreamedReply} the connection. The framework adds the status and headers, and leaves the ending to it. */
@Provider
final class StreamedReplyWriter implements ServerMessageBodyWriter<StreamedReply> {
    @Override
    public boolean isWriteable(Class<?> type, Type generic, ResteasyReactiveResourceInfo target, MediaType mediaType) {
        return type == StreamedReply.class;
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType mediaType) {
        return type == StreamedReply.class;
    }

    @Override
    public void writeResponse(StreamedReply reply, Type generic, ServerRequestContext context) throws IOException {
        reply.send();
    }

    /** The framework calls this only where there is a writer interceptor, and the services have none. */
    @Override
    public void writeTo(
            StreamedReply reply,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, Object> headers,
            OutputStream out) {
        throw new UnsupportedOperationException("A streamed reply cannot pass through an interceptor");
    }
}
