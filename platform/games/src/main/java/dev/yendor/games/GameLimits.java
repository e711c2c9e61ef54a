package dev.yendor.games;

import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.usage.OwnerLimits;
import dev.yendor.store.Quota;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import org.hibernate.validator.constraints.Range;

/** The bounds on stored games. */
@ConfigMapping(prefix = "yendor.limits")
public interface GameLimits extends OwnerLimits {
    @WithDefault("10000")
    @Range(min = 1, max = 1_000_000)
    int commands();

    @WithDefault("1000000")
    @Range(min = 1, max = 1_000_000_000)
    int games();

    @WithDefault("10000000")
    @Range(min = 1, max = 1_000_000_000)
    int turns();

    @WithDefault("67108864")
    @Range(min = 0, max = Long.MAX_VALUE)
    long noteBytes();

    default void checkCommands(List<String> request) {
        if (request.size() > commands()) {
            throw new BadInputException(Fault.in(
                    "commands",
                    "too-many-commands",
                    "A request may have at most " + commands() + " commands (yendor.limits.commands)."));
        }
    }

    default Quota gameQuota() {
        return new Quota(
                "game_count",
                "games",
                limitOf("games", games()),
                most -> Fault.of("too-many-games", "You may have at most " + most + " games (yendor.limits.games)."));
    }

    default Quota noteQuota() {
        return new Quota(
                "note_usage",
                "bytes",
                limitOf("note-bytes", noteBytes()),
                most -> Fault.in(
                        "note",
                        "too-many-notes",
                        "Your notes may take " + most + " bytes (yendor.limits.note-bytes)."));
    }

    default Fault tooManyTurns(String field) {
        return Fault.in(
                field, "too-many-turns", "A game may have at most " + turns() + " turns (yendor.limits.turns).");
    }
}
