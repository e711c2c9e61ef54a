package dev.yendor.runtime.usage;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of one resource an owner has used.
 *
 * @param service each service counts its own {@code games} and {@code reply-bytes}
 * @param limit absent where there is none
 */
public record Usage(
        String owner,
        String service,
        String resource,
        BigDecimal used,
        @Nullable Long limit) {
    /** What a service can say of its own resources. */
    public interface Source {
        /** Where the gateway asks for it, with an {@code ?owner=} or without. */
        String PATH = "/internal/usage";

        /** @param owner null for every owner who has used something, apart from guests */
        List<Usage> of(@Nullable String owner);
    }
}
