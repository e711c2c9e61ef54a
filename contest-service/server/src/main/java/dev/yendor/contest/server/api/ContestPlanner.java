package dev.yendor.contest.server.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yendor.catalog.GameDescription;
import dev.yendor.contest.lineup.GameSet;
import dev.yendor.contest.lineup.Lineup;
import dev.yendor.contest.lineup.Secret;
import dev.yendor.contest.lineup.Suite;
import dev.yendor.contest.server.games.GameCatalog;
import dev.yendor.contest.server.games.OwnedGames;
import dev.yendor.contest.server.games.ServiceClient;
import dev.yendor.contest.server.store.Contest;
import dev.yendor.contest.server.store.ContestStatus;
import dev.yendor.contracts.input.BadInputException;
import dev.yendor.contracts.input.Fault;
import dev.yendor.runtime.Ids;
import dev.yendor.runtime.Json;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Turns a request into a contest that can be played. The work does not grow with the number of games. */
@Singleton
final class ContestPlanner {
    private static final String VERSION = "generatorVersion";
    private static final Instant LATEST_DEADLINE = Instant.parse("9999-12-31T00:00:00Z");

    private final SecureRandom random = new SecureRandom();
    private final GameCatalog catalog;
    private final ServiceClient services;
    private final ContestLimits limits;

    ContestPlanner(GameCatalog catalog, ServiceClient services, ContestLimits limits) {
        this.catalog = catalog;
        this.services = services;
        this.limits = limits;
    }

    Contest plan(String owner, NewContest request) {
        String name = Names.checked(request.name());
        Instant deadline = request.deadline() == null ? null : deadline(request.deadline());
        List<ContestSet> sets = requireNonNullElse(request.games(), List.of());
        if ((request.suite() == null) == sets.isEmpty()) {
            throw new BadInputException(Fault.in("suite", "suite-or-games", "Give exactly one of suite and games."));
        }
        Suite suite = request.suite() == null ? null : suite(request.suite());
        Lineup lineup = suite != null
                ? suite.lineup()
                : new Lineup(sets.stream().map(ContestSet::toSet).toList());
        if (lineup.size() > limits.games()) {
            throw limits.tooManyGames();
        }
        String id = Ids.next();
        byte[] secret = new byte[Secret.BYTES];
        random.nextBytes(secret);
        return new Contest(
                id,
                owner,
                name,
                suite == null ? null : suite.name(),
                suite == null ? tried(lineup, Contest.trialOwnerFor(owner)) : lineup,
                new Secret(HexFormat.of().formatHex(secret)),
                ContestStatus.OPEN,
                deadline,
                0,
                null,
                null,
                null);
    }

    private Lineup tried(Lineup lineup, String trialOwner) {
        List<GameSet> sets = new ArrayList<>();
        for (GameSet set : lineup.sets()) {
            sets.add(BadInputException.under(
                    "games[" + sets.size() + "]", () -> tried(set, services.gamesOf(trialOwner))));
        }
        return new Lineup(sets);
    }

    /** Deals one game, so that bad options are refused now, and pins the generator that dealt it against upgrades. */
    private GameSet tried(GameSet set, OwnedGames games) {
        GameDescription kind = catalog.kind(set.game());
        ObjectNode options = Json.read(set.options(), ObjectNode.class);
        for (String fixed : List.of("seed", "maxTurns")) {
            if (options.has(fixed)) {
                throw new BadInputException(
                        Fault.in("options." + fixed, "unknown-option", "In a contest, this is not an option."));
            }
        }
        OwnedGames.StoredGame trial;
        try {
            trial = games.deal(kind, set, 0, random.nextLong());
        } catch (BadInputException refusal) {
            throw new BadInputException(refusal.faults().stream()
                    .map(fault -> inOptions(kind, fault))
                    .toList());
        }
        games.delete(kind.path(), trial.id());
        options.put(VERSION, trial.generatorVersion());
        // A game's own rules may end it sooner.
        return new ContestSet(set.game(), options, set.count(), requireNonNullElse(trial.turnLimit(), set.maxTurns()))
                .toSet();
    }

    /** A fault in the game's own request, as seen from the contest's. */
    private static Fault inOptions(GameDescription kind, Fault fault) {
        String field = requireNonNullElse(fault.field(), "");
        String option = field.substring(field.indexOf('.') + 1);
        boolean whole = field.isEmpty() || field.equals(kind.optionsField());
        return Fault.in(
                option.equals("maxTurns") ? option : whole ? "options" : "options." + option,
                fault.code(),
                fault.message());
    }

    private static Suite suite(String name) {
        return Suite.named(name.strip())
                .orElseThrow(() -> new BadInputException(Fault.in(
                        "suite",
                        "unknown-suite",
                        "The suites are " + Suite.ALL.stream().map(Suite::name).collect(Collectors.joining(", "))
                                + ".")));
    }

    private static Instant deadline(String text) {
        Instant deadline;
        try {
            deadline = OffsetDateTime.parse(text.strip().replaceFirst(" ", "T"))
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException e) {
            throw new BadInputException(Fault.in(
                    "deadline",
                    "bad-deadline",
                    "Give a date and time with its zone, such as 2030-05-01T18:00Z or 2030-05-01T20:00+02:00."));
        }
        if (!deadline.isAfter(Instant.now()) || deadline.isAfter(LATEST_DEADLINE)) {
            throw new BadInputException(Fault.in(
                    "deadline", "out-of-range", "The deadline must be in the future, and before the year 10000."));
        }
        return deadline;
    }
}
