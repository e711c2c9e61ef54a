package dev.yendor.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.yendor.contracts.input.Fault;
import dev.yendor.contracts.service.Owners;
import dev.yendor.runtime.admission.Leases;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is making a request. The gateway learns it from the key, and tells the services in these headers.
 *
 * @param alone whether the server has no keys, so that this caller is its only user
 */
public record Caller(String owner, Role role, boolean alone) {
    public static final String OWNER_HEADER = "Yendor-Owner";
    public static final String ROLE_HEADER = "Yendor-Role";
    public static final String SECRET_HEADER = "Yendor-Secret";

    /** Everyone, where no keys are configured. */
    public static final Caller LOCAL = new Caller(Owners.LOCAL, Role.ADMIN, true);

    /** What an admin gives as {@code ?owner=} to mean all owners, on the routes that allow {@link Roles#ADMIN_FOR_ALL}. */
    public static final String EVERY_OWNER = "*";

    private static final String WHY_NONE = Caller.class.getName() + ".none";

    public Caller(String owner, Role role) {
        this(owner, role, false);
    }

    /** What a key may do. */
    public enum Role {
        /** Only reads and commands the owner's games, and never sees a seed, hint or stage. */
        PLAYER,
        /** Reads the owner's things, and changes nothing. */
        READER,
        /** Does anything with the owner's things. */
        USER,
        /** Also lists, stops and deletes anyone's things, and handles dead letters. */
        ADMIN;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Optional<Role> named(@Nullable String word) {
            return Stream.of(values()).filter(role -> role.word().equals(word)).findFirst();
        }
    }

    /** The caller of a request; none if it showed no valid key. */
    public static Optional<Caller> find(RoutingContext request) {
        return Optional.ofNullable(request.get(Caller.class.getName()));
    }

    /** The caller of a route that needs one. */
    public static Caller of(RoutingContext request) {
        return find(request).orElseThrow(() -> new ProblemException(whyNone(request)));
    }

    /** The 401 for a request that needs a caller and has none. */
    public static Problem whyNone(RoutingContext request) {
        return requireNonNullElse(
                request.get(WHY_NONE),
                Problem.of(401, "unauthorized", "Send a key of this server as 'Authorization: Bearer KEY'."));
    }

    public static void explainNone(RoutingContext request, Problem refusal) {
        request.put(WHY_NONE, refusal);
    }

    public void attachTo(RoutingContext request) {
        request.put(Caller.class.getName(), this);
    }

    /** The name under which this caller holds its {@link Leases}. */
    public String leaseholder() {
        return alone ? Leases.ALONE : owner;
    }

    /** Whose things a request is about: the caller's, or for an admin those of the {@code ?owner=} named. */
    public String actingFor(RoutingContext request) {
        String named = request.request().getParam("owner");
        if (named == null || named.equals(owner)) {
            return owner;
        }
        if (role != Role.ADMIN) {
            throw ProblemException.forbidden("Only an admin's key may name another owner.");
        }
        if (!Owners.isName(named) && !named.equals(EVERY_OWNER)) {
            throw ProblemException.malformed(Fault.in("owner", "bad-owner", "That is not an owner's name."));
        }
        return named;
    }
}
