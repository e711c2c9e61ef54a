package dev.yendor.store.journal;

import dev.yendor.http.IdempotencyKey;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Who a journal works for, for one request. */
public record Asker(String owner, Optional<IdempotencyKey> key, BooleanSupplier abandoned) {
    /** An owner who sends no key, and never leaves. */
    public static Asker named(String owner) {
        return new Asker(owner, Optional.empty(), () -> false);
    }
}
