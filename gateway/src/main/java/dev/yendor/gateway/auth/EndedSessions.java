package dev.yendor.gateway.auth;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The cookies that were signed out before they expired. So many are remembered for each key. Past that, the oldest is
 * forgotten and every cookie of that key that is as old ends with it, so no number of sign-outs brings one back.
 */
final class EndedSessions {
    static final int MOST_FOR_A_KEY = 100;

    private static final Comparator<SessionToken> BY_AGE =
            Comparator.comparingLong(SessionToken::expires).thenComparing(SessionToken::nonce);

    private final Map<String, NavigableSet<SessionToken>> byKey = new HashMap<>();

    synchronized void add(SessionToken token) {
        NavigableSet<SessionToken> ended = byKey.computeIfAbsent(token.keyId(), id -> new TreeSet<>(BY_AGE));
        if (ended.add(token) && ended.size() > MOST_FOR_A_KEY) {
            ended.pollFirst();
        }
    }

    synchronized boolean has(SessionToken token) {
        NavigableSet<SessionToken> ended = byKey.get(token.keyId());
        return ended != null && (ended.contains(token) || ended.size() == MOST_FOR_A_KEY && ended.floor(token) == null);
    }

    /** Forgets the keys whose ended cookies have all expired. */
    synchronized void forgetExpired(long now) {
        byKey.values().removeIf(ended -> ended.last().expires() < now);
    }
}
