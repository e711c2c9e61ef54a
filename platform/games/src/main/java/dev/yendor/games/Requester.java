package dev.yendor.games;

import dev.yendor.http.Call;
import dev.yendor.http.Caller;
import dev.yendor.runtime.IdempotencyKey;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Who a journal works for, in one request.
 *
 * @param isOwner false for an admin or a reader who is looking at the owner's games
 */
public record Requester(String owner, boolean isOwner, Optional<IdempotencyKey> key, BooleanSupplier abandoned) {
    public static Requester of(Call call) {
        return new Requester(
                call.owner(),
                call.owner().equals(call.caller().owner()) && call.role() != Caller.Role.READER,
                call.idempotencyKey(),
                call.abandoned());
    }
}
