package dev.yendor.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.yendor.contracts.input.Fault;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is making a request. The gateway learns it from the key, and tells the services in these headers. */
public record Caller(String owner, Role role) {
    public static final String OWNER_HEADER = "Yendor-Owner";
    public static final String ROLE_HEADER = "Yendor-Role";
    public static final String SECRET_HEADER = "Yendor-Secret";

    /** Everyone, where no keys are configured. */
    public static final Caller LOCAL = new Caller("local", Role.ADMIN);

    /** An owner's name is part of storage keys, so it is kept plain. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");

    /** What a key may do. */
    public enum Role {
        /** Only reads and commands the owner's games, and never sees a seed, hint or stage. */
        PLAYER,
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

    public static boolean isName(String owner) {
        return NAME.matcher(owner).matches();
    }

    /** The caller that the door found for a request under {@code /v1}. */
    public static Caller of(RoutingContext request) {
        return requireNonNull(request.get(Caller.class.getName()), "the request has not passed the door");
    }

    public void attachTo(RoutingContext request) {
        request.put(Caller.class.getName(), this);
    }

    /** Whose things a request is about: the caller's, or for an admin those of the {@code ?owner=} named. */
    public String actingFor(@Nullable String named) {
        if (named == null || named.equals(owner)) {
            return owner;
        }
        if (role != Role.ADMIN) {
            throw ProblemException.forbidden("Only an admin's key may name another owner.");
        }
        if (!isName(named)) {
            throw ProblemException.malformed(Fault.in("owner", "bad-owner", "That is not an owner's name."));
        }
        return named;
    }
}
