package dev.yendor.runtime.usage;

import dev.yendor.runtime.settings.ByteSize;
import dev.yendor.runtime.settings.Settings;
import io.smallrye.config.ConfigMapping;
import jakarta.validation.constraints.Pattern;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The setting that gives single owners limits of their own. A mapping of {@code yendor.limits} extends it. */
public interface OwnerLimits {
    String RESOURCES =
            "contests|entry-games|games|machine-bytes|note-bytes|reply-bytes|scenes|stored-frame-bytes|unfinished-jobs";

    Optional<
                    List<
                            @Pattern(
                                    regexp =
                                            "\\s*[\\w.@-]{1,64}:(" + RESOURCES + ")=(\\d{1,18}|\\d{1,6}[KMGTkmgt])\\s*",
                                    message =
                                            "must be OWNER:RESOURCE=AMOUNT, or several with commas between, where RESOURCE is one of "
                                                    + RESOURCES)
                            String>>
            perOwner();

    /** The setting by itself, for limits that are under another prefix. */
    @ConfigMapping(prefix = "yendor.limits")
    interface Setting extends OwnerLimits {}

    default OwnerLimit limitOf(String resource, long usual) {
        Map<String, Long> exceptions = new HashMap<>();
        for (String exception : perOwner().orElse(List.of())) {
            String[] parts = exception.strip().split("[:=]", -1);
            if (parts[1].equals(resource) && exceptions.put(parts[0], new ByteSize().convert(parts[2])) != null) {
                throw Settings.invalid("yendor.limits.per-owner", parts[0] + " has two limits of " + resource);
            }
        }
        return new OwnerLimit(resource, usual, exceptions);
    }
}
