package dev.yendor.http;

/**
 * A client's name for one request, in its scope.
 *
 * @param fingerprint a hash of the request's body
 */
public record IdempotencyKey(String owner, String route, String key, String fingerprint) {}
