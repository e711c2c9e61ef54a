package dev.yendor.gateway.auth;

import dev.yendor.contracts.contest.EntryAccess;
import dev.yendor.gateway.audit.AuditLog;
import dev.yendor.gateway.proxy.EntryDeadline;
import dev.yendor.http.Caller;
import io.vertx.ext.web.RoutingContext;
import org.jspecify.annotations.Nullable;

/**
 * Who is behind a request.
 *
 * @param keyName what the audit log calls the key; null where there are no keys
 * @param entry for the key of a contest's entry
 */
record Identity(
        Caller caller, @Nullable String keyName, @Nullable EntryAccess entry) {
    static final Identity LOCAL = new Identity(Caller.LOCAL, null, null);

    void attachTo(RoutingContext request) {
        caller.attachTo(request);
        AuditLog.noteKey(request, caller.owner(), keyName);
        if (entry != null) {
            EntryDeadline.attach(request, entry);
        }
    }
}
