package dev.yendor.games;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What any request for a new game may say. A service's request record implements it. */
public interface NewGame {
    @Nullable
    Integer maxTurns();

    boolean replay();

    @Nullable
    List<String> tags();
}
