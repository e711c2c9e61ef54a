package dev.yendor.render.server.webhook;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import io.smallrye.config.ConfigMapping;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.Pattern;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The hosts that the operator lets the server call. A URL is checked when a job names it, and again at each attempt. */
@Singleton
public final class WebhookHosts {
    private static final int LONGEST_URL = 2000;

    private final List<String> listed;

    /** The {@code yendor.webhooks} settings. */
    @ConfigMapping(prefix = "yendor.webhooks")
    public interface WebhookSettings {
        Optional<
                        List<
                                @Pattern(
                                        regexp = "\\s*((\\*\\.)?[A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+\\])(:\\d{1,5})?\\s*",
                                        message = "must be a list of HOST, HOST:PORT or *.DOMAIN")
                                String>>
                hosts();
    }

    @Inject
    WebhookHosts(WebhookSettings settings) {
        this(settings.hosts().orElse(List.of()));
    }

    WebhookHosts(List<String> hosts) {
        listed = hosts.stream()
                .map(host -> host.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** @throws BadInputException if the URL may not be called */
    public URI check(String url) {
        URI uri = parse(url);
        String host = uri.getHost().toLowerCase(Locale.ROOT);
        int port = uri.getPort() >= 0 ? uri.getPort() : uri.getScheme().equalsIgnoreCase("https") ? 443 : 80;
        if (Stream.of(host, host + ":" + port).noneMatch(this::isListed)) {
            throw new BadInputException(Fault.in(
                    "webhook",
                    "host-not-allowed",
                    "This server may not call " + host + ":" + port
                            + ". Its operator lists the hosts that it may (yendor.webhooks.hosts)."));
        }
        return uri;
    }

    private boolean isListed(String name) {
        return listed.stream()
                .anyMatch(entry -> entry.startsWith("*.") ? name.endsWith(entry.substring(1)) : name.equals(entry));
    }

    private static URI parse(String url) {
        try {
            URI uri = new URI(url);
            if (url.length() <= LONGEST_URL
                    && url.matches("(?i)https?://[!-~]+")
                    && uri.getHost() != null
                    && uri.getRawUserInfo() == null
                    && uri.getPort() <= Character.MAX_VALUE) {
                return uri;
            }
            throw malformed();
        } catch (URISyntaxException e) {
            throw malformed();
        }
    }

    private static BadInputException malformed() {
        return new BadInputException(Fault.in(
                "webhook",
                "bad-url",
                "Give an http or https URL of at most " + LONGEST_URL
                        + " ASCII characters, with no user name or password."));
    }
}
