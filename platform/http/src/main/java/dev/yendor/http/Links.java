package dev.yendor.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.contracts.hash.Hashes;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * URLs that need no key. The last parameter, {@code link=OWNER.EXPIRY.SIGNATURE}, signs all that comes before it with the
 * shared secret. So a link needs no storage, any gateway accepts it, and it gives that one resource and nothing else.
 */
@Singleton
public final class Links {
    public static final String PARAMETER = "link";

    private static final Pattern FORM = Pattern.compile("(.*)[?&]" + PARAMETER + "=([^&]+)\\.(\\d{1,12})\\.[\\w-]+");

    private final Optional<byte[]> key;

    /** What a valid link stands for: the path and query to get, and whose they are. */
    public record Target(String uri, String owner) {
        public void attachTo(RoutingContext request) {
            request.put(Target.class.getName(), this);
        }

        /** The target of a request that came by a link. */
        public static Optional<Target> of(RoutingContext request) {
            return Optional.ofNullable(request.get(Target.class.getName()));
        }
    }

    @Inject
    Links(HttpSettings settings) {
        this(settings.secret());
    }

    Links(Optional<String> secret) {
        key = secret.map(text -> Hashes.hmac(text.getBytes(UTF_8), "links".getBytes(UTF_8)));
    }

    /** Returns the path and query of a link to a target. */
    public String sign(Target target, Instant expiry) {
        byte[] signing = key.orElseThrow(() -> ProblemException.conflict(
                "no-secret", "Links are signed with yendor.security.secret, which this server lacks."));
        String claim = target.uri + (target.uri.contains("?") ? "&" : "?") + PARAMETER + "=" + target.owner + "."
                + expiry.getEpochSecond() + ".";
        return claim
                + Base64.getUrlEncoder().withoutPadding().encodeToString(Hashes.hmac(signing, claim.getBytes(UTF_8)));
    }

    /** @throws ProblemException unless {@link #sign} gave exactly this, and it has not expired */
    public Target verify(String uri, Instant now) {
        Matcher link = FORM.matcher(uri);
        if (key.isEmpty() || !link.matches()) {
            throw invalid();
        }
        var target = new Target(link.group(1), link.group(2));
        Instant expiry = Instant.ofEpochSecond(Long.parseLong(link.group(3)));
        if (!MessageDigest.isEqual(sign(target, expiry).getBytes(UTF_8), uri.getBytes(UTF_8))) {
            throw invalid();
        }
        if (now.isAfter(expiry)) {
            throw new ProblemException(
                    403, "link-expired", "The link expired at " + expiry + ". Ask its owner for a new one.");
        }
        return target;
    }

    private static ProblemException invalid() {
        return new ProblemException(
                403, "bad-link", "The link has been changed or cut short, or is not from this server.");
    }
}
