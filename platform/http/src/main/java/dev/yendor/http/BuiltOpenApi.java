package dev.yendor.http;

import io.quarkus.arc.Unremovable;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Serves the OpenAPI document as the build wrote it. Quarkus would parse it and write it out again at every start, for the
 * sake of filters that we do not have. No setting stops that, but it is skipped if the document cannot be found.
 */
@Alternative
@Priority(1)
@Singleton
@Unremovable
final class BuiltOpenApi extends OpenApiDocumentService {
    private final ClassLoader application = Objects.requireNonNullElse(
            OpenApiConstants.classLoader, Thread.currentThread().getContextClassLoader());

    BuiltOpenApi() {
        OpenApiConstants.classLoader = ClassLoader.getPlatformClassLoader();
    }

    @Override
    public byte[] getDocument(String name, Format format) {
        try (InputStream document = application.getResourceAsStream(OpenApiConstants.BASE_NAME + "." + format)) {
            return Objects.requireNonNull(document, "the build wrote no OpenAPI document")
                    .readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
