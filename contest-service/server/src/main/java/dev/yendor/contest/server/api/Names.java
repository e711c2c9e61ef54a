package dev.yendor.contest.server.api;

import dev.yendor.contest.lineup.EntryNames;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;

/** The names that people give to contests and entries. */
final class Names {
    private static final int LONGEST = 100;

    private Names() {}

    static String checked(String given) {
        String name = given.strip();
        boolean printable = name.codePoints()
                .noneMatch(point -> Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE);
        if (name.isEmpty() || name.length() > LONGEST || !printable) {
            throw new BadInputException(
                    Fault.in("name", "bad-name", "A name has 1 to " + LONGEST + " printable characters."));
        }
        return name;
    }

    static String checkedForEntry(String given) {
        String name = checked(given);
        if (EntryNames.isReserved(name)) {
            throw new BadInputException(Fault.in("name", "bad-name", "The leaderboard has a baseline of that name."));
        }
        return name;
    }
}
