package dev.yendor.contest.server.api;

import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;

/** The quotas of contests. */
@ConfigMapping(prefix = "yendor.contests")
public interface ContestLimits {
    @WithDefault("1000")
    @Min(1)
    int perOwner();

    @WithDefault("1000")
    @Min(1)
    @Max(100_000)
    int entries();

    @WithDefault("10000")
    @Min(1)
    @Max(Lineup.MOST_GAMES)
    int games();

    /** Each entry is an owner, with a quota of stored games of its own, so this is what bounds an organiser's storage. */
    @WithDefault("2000000")
    @Min(1)
    long entryGames();

    default BadInputException tooManyEntryGames(long most) {
        return exceeded(
                "too-many-entries",
                "Over all of your contests, entries times games may be at most " + most,
                "entry-games");
    }

    default BadInputException tooManyContests(long most) {
        return exceeded("too-many-contests", "You may have at most " + most + " contests", "per-owner");
    }

    default BadInputException tooManyEntries() {
        return exceeded("too-many-entries", "A contest may have at most " + entries() + " entries", "entries");
    }

    default BadInputException tooManyGames() {
        return exceeded("too-many-games", "A contest may have at most " + games() + " games", "games");
    }

    private static BadInputException exceeded(String code, String rule, String setting) {
        return new BadInputException(Fault.of(code, rule + " (yendor.contests." + setting + ")."));
    }
}
