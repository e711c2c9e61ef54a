package dev.yendor.contest.bundle;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A difference between what a bundle says and what its games give. */
public final class MismatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MismatchException(String difference) {
        super(difference, null, false, false);
    }

    static void check(String what, @Nullable Object said, @Nullable Object found) {
        if (!Objects.equals(found, said)) {
            throw new MismatchException(what + " is given as " + said + ", but the replay gives " + found);
        }
    }
}
