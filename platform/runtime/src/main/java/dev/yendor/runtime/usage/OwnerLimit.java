package dev.yendor.runtime.usage;

import java.util.Map;

/**
 * The most that an owner may have of one resource.
 *
 * @param exceptions by owner, for those whom the operator has given a limit of their own
 */
public record OwnerLimit(String resource, long usual, Map<String, Long> exceptions) {
    /** The same for every owner. */
    public OwnerLimit(String resource, long usual) {
        this(resource, usual, Map.of());
    }

    public long of(String owner) {
        return exceptions.getOrDefault(owner, usual);
    }
}
