package dev.yendor.contest.server.api;

import static dev.yendor.http.Roles.ADMIN;

import dev.yendor.contest.server.store.Contest;
import dev.yendor.contracts.contest.EntryAccess;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Tells a gateway whether an entry's key is in force. */
@Path(EntryAccess.PATH + "{entry}")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(ADMIN)
public class EntryAccessResource {
    private final ContestLookup lookup;

    EntryAccessResource(ContestLookup lookup) {
        this.lookup = lookup;
    }

    @GET
    @Operation(hidden = true)
    public EntryAccess read(@PathParam("entry") String entry) {
        return lookup.find(entry)
                .map(found -> new EntryAccess(found.entry().nonce(), found.owner(), playsUntil(found.contest())))
                .orElse(new EntryAccess(null, "", 0));
    }

    private static long playsUntil(Contest contest) {
        if (!contest.isOpen()) {
            return 0;
        }
        return contest.deadline() == null ? Long.MAX_VALUE : contest.deadline().toEpochMilli();
    }
}
