package dev.yendor.intcode.vm;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Keeps each program's profile and compiled code for its next run, and drops the least recently used past a size. What
 * is dropped is unloaded once no machine runs it. It holds code only, never a result. Safe to share among threads.
 *
 * <p>A machine checks what code assumes against its own memory before using it, so two programs with one fingerprint
 * could cost each other time, but never a wrong answer.
 */
public final class CodeCache {
    public static final long DEFAULT_BYTES = 64L << 20;

    private static final int MOST_PROGRAMS = 1_024;

    final Tuning tuning;
    final SpareMemory spare = new SpareMemory();

    private final long mostBytes;
    private final Map<Key, Profile> profiles = new LinkedHashMap<>(16, 0.75f, true);
    private long compiled;

    private record Key(long fingerprint, boolean faultsOnOverflow) {}

    /** @param mostBytes 0 turns the compiler off, and leaves the interpreter alone */
    public CodeCache(long mostBytes) {
        this(mostBytes, Tuning.DEFAULT);
    }

    CodeCache(long mostBytes, Tuning tuning) {
        this.mostBytes = mostBytes;
        this.tuning = tuning;
    }

    /** How many regions have ever been compiled. */
    public synchronized long regionsCompiled() {
        return compiled;
    }

    /** Roughly the memory held now. */
    public synchronized long bytes() {
        long bytes = 0;
        for (Profile profile : profiles.values()) {
            bytes += profile.bytes();
        }
        return bytes;
    }

    synchronized void clear() {
        profiles.clear();
    }

    boolean isOn() {
        return mostBytes > 0;
    }

    synchronized Profile profile(long fingerprint, boolean faultsOnOverflow) {
        var key = new Key(fingerprint, faultsOnOverflow);
        Profile profile = profiles.get(key);
        if (profile == null) {
            profile = new Profile(tuning, faultsOnOverflow);
            profiles.put(key, profile);
            trim();
        }
        return profile;
    }

    synchronized void noteCompiled(int regions) {
        compiled += regions;
        trim();
    }

    private void trim() {
        long bytes = bytes();
        Iterator<Profile> eldestFirst = profiles.values().iterator();
        while (eldestFirst.hasNext() && (bytes > mostBytes || profiles.size() > MOST_PROGRAMS)) {
            bytes -= eldestFirst.next().bytes();
            eldestFirst.remove();
        }
    }
}
